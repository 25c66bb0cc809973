import { memoryRecords } from '@openagentemail/policy'
import type { Context } from '../context.ts'
import type { Authorization } from './oauth.ts'

const LIFETIME_MS = 15 * 60_000
const MAX_PENDING = 100

type Started<Account> = Authorization & { account: Account; expiresAt: number }

/** The authorisations that are waiting for the owner to come back from the provider. */
export interface Pending<Account> {
  add(authorization: Authorization, account: Account): Promise<void>
  /** Each is given once. */
  take(state: string): Promise<Started<Account> | undefined>
}

export function openPending<Account>({ now, records = memoryRecords() }: Context): Pending<Account> {
  const record = records<Array<Started<Account>>>('account-authorizations', () => [])
  const isLive = ({ expiresAt }: Started<Account>): boolean => expiresAt > now().getTime()

  return {
    async add(authorization, account) {
      const started = { ...authorization, account, expiresAt: now().getTime() + LIFETIME_MS }
      await record.edit((all) => [...all.filter(isLive), started].slice(-MAX_PENDING))
    },
    async take(state) {
      let taken: Started<Account> | undefined
      await record.edit((all) => {
        const live = all.filter(isLive)
        taken = live.find((started) => started.state === state)
        return live.filter((started) => started !== taken)
      })
      return taken
    },
  }
}
