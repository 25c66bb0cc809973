import { MailServerError } from '../mail-server/mail-server-error.ts'
import { type SendResult, sameForAll } from './outcomes.ts'
import { createPool } from './pool.ts'
import { closeSession, openSession, type Session, type SessionOptions } from './session.ts'
import { type Attempt, type Mail, type SendOptions, transact } from './transaction.ts'

export interface RelayOptions extends SessionOptions {
  /** Default: 4. Further sends wait their turn. */
  maxConnections?: number
  /** An unused connection is closed after this long. Default: 30 s. */
  idleTimeoutMs?: number
}

export interface Relay {
  /** Reports network and SMTP trouble in its result, and never sends the message twice. */
  send(mail: Mail, options?: SendOptions): Promise<SendResult>
  /** Connects afresh and logs in, or throws a MailServerError. */
  verify(): Promise<void>
  /** Lets sends that are under way finish. Those still waiting their turn, and later ones, are deferred. */
  close(): Promise<void>
}

export function createRelay(options: RelayOptions): Relay {
  const pool = createPool(options.maxConnections ?? 4, options.idleTimeoutMs ?? 30_000)
  let closed = false

  async function attempt(session: Session, mail: Mail, sendOptions: SendOptions): Promise<Attempt> {
    let reusable = false
    try {
      const made = await transact(session, mail, sendOptions)
      reusable = !made.result.error
      return made
    } finally {
      if (reusable) pool.keep(session)
      else closeSession(session)
    }
  }

  async function send(mail: Mail, sendOptions: SendOptions): Promise<SendResult> {
    if (closed)
      return sameForAll(mail.to, 'deferred', new MailServerError('unreachable', 'The relay is closed.'))
    const pooled = pool.take()
    const first = pooled && (await attempt(pooled, mail, sendOptions))
    if (first && !first.stale) return first.result

    let session: Session
    try {
      session = await openSession(options)
    } catch (error) {
      if (!(error instanceof MailServerError)) throw error
      return sameForAll(mail.to, 'deferred', error)
    }
    return (await attempt(session, mail, sendOptions)).result
  }

  return {
    send: (mail, sendOptions = {}) => pool.inTurn(() => send(mail, sendOptions)),
    verify: async () => closeSession(await openSession(options)),
    close() {
      closed = true
      return pool.drain()
    },
  }
}
