import { type Caller, callerName, type Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { secondsUntil, windowFullUntil } from '../limits/rolling-window.ts'
import { AGENT_PREFIX, findAgent, unknownAgent } from './agents.ts'
import type { Content } from './notice.ts'
import type { Push } from './pushes.ts'
import { storeNotification } from './store.ts'
import { notifications } from './tables.ts'

const HOUR_MS = 3_600_000
// ntfy turns a longer message into an attachment, or refuses it.
const MAX_REQUEST_BYTES = 4000

/** `target` is `user` or `agent:<name>`. Resolves with the position, once that is on disk. */
export type Send = (caller: Caller, target: string, content: Content, push?: Push) => Promise<number>

function requireFits(content: Content): void {
  const size = (message: string): number => Buffer.byteLength(JSON.stringify({ ...content, message }))
  if (size(content.message) <= MAX_REQUEST_BYTES) return
  const availableMessageBytes = MAX_REQUEST_BYTES - size('')
  throw new ApiError(
    'message_too_large',
    `With this title and these tags, the message can have ${availableMessageBytes} bytes. Shorten it.`,
    { maxRequestBytes: MAX_REQUEST_BYTES, availableMessageBytes },
  )
}

async function requireWithinLimit(context: Context, sender: Mailbox, toOwner: boolean): Promise<void> {
  const { db, settings, now } = context
  const setting = toOwner ? 'NOTIFY_RATE_LIMIT' : 'NOTIFY_AGENT_RATE_LIMIT'
  const limit = settings[setting]
  await db.lock(`notifier:${sender.id}`)
  const until = await windowFullUntil(context, {
    time: notifications.createdAt,
    counted: and(
      eq(notifications.senderId, sender.id),
      (toOwner ? isNull : isNotNull)(notifications.recipientId),
    ),
    limit,
    windowMs: HOUR_MS,
  })
  if (!until) return
  const retryAfterSec = secondsUntil(until, now())
  throw new ApiError(
    'notify_rate_limited',
    `You have used your ${limit} notifications for the hour (${setting}). Try again in ${retryAfterSec} s.`,
    { limit, retryAfterSec },
  )
}

export function createSend(context: Context, directory: IdentityDirectory): Send {
  /** null: the owner. */
  async function recipientOf(caller: Caller, target: string): Promise<number | null> {
    if (target !== 'user') {
      const agent = await findAgent(context, directory, caller, target.slice(AGENT_PREFIX.length))
      if (agent) return agent.id
      throw unknownAgent()
    }
    if (caller.kind === 'admin') return null
    if (caller.kind === 'identity' && (await directory.details(caller.mailbox)).canNotifyUser) return null
    throw new ApiError(
      'forbidden: can_notify_user required',
      'The owner has not granted you canNotifyUser. Ask for it, or send them mail.',
    )
  }

  return async (caller, target, content, push) => {
    const recipientId = await recipientOf(caller, target)
    requireFits(content)
    const sender = caller.kind === 'identity' ? caller.mailbox : undefined
    return context.db.transaction(async () => {
      if (sender) await requireWithinLimit(context, sender, recipientId === null)
      const position = await storeNotification(context, {
        ...content,
        recipientId,
        senderId: sender?.id,
        from: callerName(caller),
      })
      await push?.(position)
      return position
    })
  }
}
