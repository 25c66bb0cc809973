import type { Call, Records } from '@openagentemail/policy'
import type {
  AccountOperation,
  AccountOperationNamed,
  OutputOf,
  ParsedInputOf,
} from '@openagentemail/tool-schema'
import type { AccountSettings } from './settings.ts'

/** pino's calling order. */
export interface Logger {
  warn(fields: Record<string, unknown>, message: string): void
  error(fields: Record<string, unknown>, message: string): void
}

export interface Context {
  settings: AccountSettings
  log: Logger
  now: () => Date
  /** Reaches the providers' token endpoints. */
  fetch: typeof fetch
  /** Given where replicas share a database. */
  records?: Records
}

type Name = AccountOperation['name']
export type Input<Op extends Name> = ParsedInputOf<AccountOperationNamed<Op>>
export type Output<Op extends Name> = OutputOf<AccountOperationNamed<Op>>
export type HandlersFor<Ops extends Name> = {
  [Op in Ops]: (input: Input<Op>, call: Call<undefined>) => Promise<Output<Op>>
}
