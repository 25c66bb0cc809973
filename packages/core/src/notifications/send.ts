import type { Caller, Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { and, desc, eq, gt, isNotNull, isNull } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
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

async function requireWithinLimit(
  { db, settings, now }: Context,
  sender: Mailbox,
  toOwner: boolean,
): Promise<void> {
  const setting = toOwner ? 'NOTIFY_RATE_LIMIT' : 'NOTIFY_AGENT_RATE_LIMIT'
  const limit = settings[setting]
  if (limit === 0) return
  await db.lock(`notifier:${sender.id}`)
  const [oldestCounted] = await db.orm
    .select({ at: notifications.createdAt })
    .from(notifications)
    .where(
      and(
        eq(notifications.senderId, sender.id),
        (toOwner ? isNull : isNotNull)(notifications.recipientId),
        gt(notifications.createdAt, new Date(now().getTime() - HOUR_MS)),
      ),
    )
    .orderBy(desc(notifications.createdAt))
    .offset(limit - 1)
    .limit(1)
  if (!oldestCounted) return
  const retryAfterSec = Math.max(
    1,
    Math.ceil((oldestCounted.at.getTime() + HOUR_MS - now().getTime()) / 1000),
  )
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
        from: sender?.address ?? 'admin',
      })
      await push?.(position)
      return position
    })
  }
}
