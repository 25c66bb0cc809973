import { MailLimitError } from '@openagentemail/mime'
import { ApiError } from '@openagentemail/tool-schema'
import type { Input, Output } from '../../context.ts'
import { type OpenFolder, open } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { queryOf } from './list.ts'
import { matchesIn } from './matches.ts'
import { getMessage } from './message.ts'
import { type Row, rowsOf } from './summaries.ts'

type Wait = Input<'waitForAccountMessage'>

/** A code often arrives before its wait begins. But a person's older unread mail is not what is awaited. */
const LOOK_BACK_MS = 5 * 60_000
/** Only the end of a folder can hold new mail, which keeps the search short. */
const NEWEST_SEARCHED = 200
const NEWEST_READ = 25
/** Two for each message that a wait can still find, in several folders. */
const REMEMBERED = 5 * NEWEST_SEARCHED
/** For servers without IDLE, and an IDLE connection that has died unnoticed. */
const POLL_MS = 5000

interface Match {
  uid: number
  /** Keeps it from this caller's later waits and, if it holds a code, its sender's older mail too. */
  useUp(hasOtp: boolean): Promise<unknown>
}

async function createFinder(
  { session, account, call, now, records }: Scope,
  { from, to, subject, after_uid }: Wait,
): Promise<(folder: OpenFolder) => Promise<Match | undefined>> {
  const criteria = queryOf({ from, to, subject })
  const returned = records<Array<[key: string, uid: number]>>(
    `account-waits ${account.id} ${call.caller.key}`,
    () => [],
  )
  // As it was when this wait began, so that waits parked together all get a message.
  const earlier = new Map(await returned.read())
  const oldest = new Date(now().getTime() - LOOK_BACK_MS).toISOString()
  let firstNewUid: number | undefined

  return async (folder) => {
    const { exists, uidNext, uidValidity, path } = folder.mailbox
    firstNewUid ??= uidNext
    if (exists === 0) return undefined
    if (after_uid !== undefined) {
      // `n:*` includes the last message even when its uid is below n.
      const uid = (
        await matchesIn(session, folder, { query: { ...criteria, uid: `${after_uid + 1}:*` } })
      ).find((found) => found > after_uid)
      return uid ? { uid, async useUp() {} } : undefined
    }
    const keysOf = ({ summary, participants }: Row): string[] =>
      [summary.uid, participants[0]].map((what) => `${uidValidity} ${what} ${path}`)
    const isUsedUp = (row: Row): boolean =>
      keysOf(row).some((key) => row.summary.uid <= (earlier.get(key) ?? 0))
    const isRecent = ({ summary, arrived }: Row): boolean =>
      summary.uid >= (firstNewUid ?? Number.NaN) || (arrived ?? '') >= oldest

    const uids = await matchesIn(session, folder, {
      query: {
        ...criteria,
        seen: false,
        seq: `${Math.max(1, exists - NEWEST_SEARCHED)}:*`,
      },
    })
    const row = (await rowsOf(session, folder, uids.slice(-NEWEST_READ))).find(
      (found) => isRecent(found) && !isUsedUp(found),
    )
    if (!row) return undefined
    const { uid } = row.summary
    return {
      uid,
      useUp(hasOtp) {
        const keys = keysOf(row).slice(0, hasOtp ? 2 : 1)
        return returned.edit((all) =>
          [
            ...all.filter(([key]) => !keys.includes(key)),
            ...keys.map((key): [string, number] => [key, uid]),
          ].slice(-REMEMBERED),
        )
      },
    }
  }
}

export async function waitForMessage(scope: Scope, input: Wait): Promise<Output<'waitForAccountMessage'>> {
  const { session, call, settings, stopping, named } = scope
  const { mailbox } = input
  const seconds = Math.min(input.timeout_sec, settings.MCP_MAX_WAIT_SECONDS)
  call.notes.waitTimeoutSec = seconds
  const deadline = performance.now() + seconds * 1000
  const find = await createFinder(scope, input)
  const gone = call.signal()
  const ended = AbortSignal.any(gone ? [gone, stopping] : [stopping])
  const requireListener = (): void => {
    if (gone?.aborted) throw new ApiError('client_disconnected', 'The caller has gone.')
  }

  let wake = (): void => {}
  let unwatch: (() => void) | undefined
  const onEnd = (): void => wake()
  ended.addEventListener('abort', onEnd)
  try {
    for (;;) {
      // Made before looking, so that mail which comes meanwhile is not slept through.
      const woken = new Promise<void>((resolve) => {
        wake = resolve
      })
      const match = await session.pool.use(async ({ client }) => find(await open(client, mailbox)), mailbox)
      if (match) {
        const message = await getMessage(scope, { mailbox, uid: match.uid }).catch(async (error) => {
          // Or one unreadable mail would fail every later wait too.
          if (error instanceof MailLimitError) await match.useUp(false)
          throw error
        })
        await call.confirmAccess()
        requireListener()
        await match.useUp(message.otp.codes.length + message.otp.links.length > 0)
        return { account: named, timed_out: false, message }
      }
      const left = deadline - performance.now()
      if (left <= 0 || ended.aborted) break
      unwatch ??= session.watch(mailbox, () => wake())
      const timer = setTimeout(wake, Math.min(left, POLL_MS))
      await woken
      clearTimeout(timer)
      if (ended.aborted) break
    }
    requireListener()
    return { account: named, timed_out: true, message: null }
  } finally {
    ended.removeEventListener('abort', onEnd)
    unwatch?.()
  }
}
