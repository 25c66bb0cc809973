import { setTimeout as sleep } from 'node:timers/promises'
import { connectImap, createBackOff, type ImapOptions, toMailServerError } from '@openagentemail/net/imap'
import { DatabaseError, withoutParameters } from '../database/errors.ts'
import { Follower } from './follow.ts'
import { Inbox } from './inbox.ts'
import { createLease, RENEW_MS } from './lease.ts'
import { resume, type Session } from './session.ts'

const LONGEST_RETRY_MS = 10_000
// Hosts lock out an address that keeps giving a wrong password.
const LOGIN_RETRY_MS = 60_000

/** Follows the mailbox whenever this replica holds the lease, through any failure, until `stopped`. */
export async function supervise(
  { context, services, tasks }: Pick<Session, 'context' | 'services' | 'tasks'>,
  options: ImapOptions,
  stopped: AbortSignal,
): Promise<void> {
  const { db, log } = context
  const lease = createLease(db)
  const backOff = createBackOff({ maxMs: LONGEST_RETRY_MS })
  let lastFailure: string | undefined
  let hangUp = (): void => {}
  stopped.addEventListener('abort', () => hangUp())

  async function follow(): Promise<void> {
    const connecting = connectImap(options)
    await new Promise<unknown>((resolve, reject) => {
      hangUp = () => {
        void connecting.then((client) => client.close(), reject)
        resolve(undefined)
      }
      connecting.then(resolve, reject)
    })
    if (stopped.aborted) return hangUp()
    const inbox = await Inbox.open(await connecting)
    const start = await resume(context, lease, inbox)
    await new Follower({ context, services, tasks, lease, inbox, start }).run(() => {
      backOff.reset()
      lastFailure = undefined
    })
  }

  /** Gives how long to wait before the next try. */
  async function report(thrown: unknown): Promise<number> {
    const error = withoutParameters(thrown)
    const { message, reason } =
      error instanceof DatabaseError
        ? { message: error.message, reason: 'database' }
        : toMailServerError(error, options)
    if (message !== lastFailure)
      log.error({ reason: message }, 'Cannot follow the catch-all mailbox. Trying again.')
    lastFailure = message
    await lease.save({ state: 'failing', failure: reason }).catch(() => {})
    return reason === 'login' || reason === 'oauth_required' ? LOGIN_RETRY_MS : backOff.next()
  }

  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: stopped }).catch(() => {})
  // A renewal that fails is tried again. A lost lease is safe either way, as every commit checks it.
  const renew = (): Promise<unknown> =>
    lease.hold().then(
      (held) => held || hangUp(),
      () => {},
    )
  const renewal = db.shared ? setInterval(renew, RENEW_MS) : undefined
  while (!stopped.aborted) {
    try {
      if (!(await lease.hold())) await pause(RENEW_MS / 3)
      else if (!stopped.aborted) await follow()
    } catch (error) {
      hangUp()
      if (!stopped.aborted) await pause(await report(error))
    }
  }
  clearInterval(renewal)
  await lease.release().catch(() => {})
}
