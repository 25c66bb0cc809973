import type { Operation, OutputOf, ParsedInputOf } from '@openagentemail/tool-schema'
import type { Caller, Mailbox } from './caller.ts'

/** Facts about a result that an interface may pass on beside it, as HTTP does in headers. */
export interface Notes {
  waitTimeoutSec?: number
  /** An idempotency key returned an earlier result. */
  replayed?: true
  /** What the call would create was already there. */
  existed?: true
  /** The connected account that the call acted on. */
  account?: string
  /** How many addresses its mail was for. */
  recipients?: number
}

export interface CallOptions {
  via: 'rest' | 'mcp' | 'stdio' | 'library'
  /** Aborts when the caller has gone. A function, because most calls never need one made. */
  signal?: () => AbortSignal
  ip?: string
  notes?: Notes
}

export interface Call<Target extends Mailbox | undefined = Mailbox | undefined> {
  caller: Caller
  via: CallOptions['via']
  /** The mailbox that the operation's access rule names, already authorised. */
  mailbox: Target
  signal: () => AbortSignal | undefined
  notes: Notes
  /** Throws if the caller has lost its access since the call began. */
  confirmAccess(): Promise<void>
}

type TargetOf<Op extends Operation> = Op['access'] extends { mailbox: { field: infer Field } }
  ? undefined extends ParsedInputOf<Op>[Field & keyof ParsedInputOf<Op>]
    ? Mailbox | undefined
    : Mailbox
  : undefined

export type Handler<Op extends Operation> = (
  input: ParsedInputOf<Op>,
  call: Call<TargetOf<Op>>,
) => Promise<OutputOf<Op>>

/** One function for each operation in a list. */
export type Handlers<List extends readonly Operation[]> = {
  [Op in List[number] as Op['name']]: Handler<Op>
}
