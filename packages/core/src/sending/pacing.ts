import { ApiError } from '@openagentemail/tool-schema'
import { and, desc, eq, gt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { secondsUntil, windowFullUntil } from '../limits/rolling-window.ts'
import { messages } from '../messages/tables.ts'
import { sends } from './tables.ts'

const HOUR_MS = 3_600_000

export async function requireWithinHourlyLimit(context: Context, identityId: number): Promise<void> {
  const limit = context.settings.SEND_RATE_LIMIT
  const counted = eq(sends.identityId, identityId)
  const fullUntil = await windowFullUntil(context, { time: sends.sentAt, counted, limit, windowMs: HOUR_MS })
  if (!fullUntil) return
  const retryAfterSec = secondsUntil(fullUntil, context.now())
  throw new ApiError(
    'rate_limited',
    `This address has used its ${limit} sends for the hour (SEND_RATE_LIMIT). Send again in ${retryAfterSec} s.`,
    { limit, retryAfterSec },
  )
}

export async function requireCooledDown(
  { db, settings, now }: Context,
  identityId: number,
  addresses: string[],
): Promise<void> {
  const cooldownMs = settings.AUTO_REPLY_COOLDOWN_SEC * 1000
  const recent = await db.orm
    .select({ sentAt: sends.sentAt, recipients: sends.recipients })
    .from(sends)
    .where(
      and(
        eq(sends.identityId, identityId),
        eq(sends.autoReply, true),
        gt(sends.sentAt, new Date(now().getTime() - cooldownMs)),
      ),
    )
    .orderBy(desc(sends.sentAt))
  const last = recent.find(({ recipients }) =>
    recipients.some(({ address, archive }) => !archive && addresses.includes(address)),
  )
  if (!last) return
  const retryAfterSec = secondsUntil(new Date(last.sentAt.getTime() + cooldownMs), now())
  throw new ApiError(
    'auto_reply_cooldown',
    `A recipient had an automatic reply from you just now, so nothing was sent. Wait ${retryAfterSec} s.`,
    { retryAfterSec },
  )
}

/** Two programs that answer each other never stop (RFC 3834 §2). With no `inReplyTo`, their last mail decides. */
export async function requireHumanOriginal(
  { db }: Context,
  identityId: number,
  addresses: string[],
  inReplyTo: string | undefined,
): Promise<void> {
  const originals = inReplyTo
    ? [eq(messages.messageId, inReplyTo)]
    : addresses.map((to) => eq(messages.fromAddress, to))
  for (const isOriginal of originals) {
    const [original] = await db.orm
      .select({ automatic: messages.automatic })
      .from(messages)
      .where(and(eq(messages.identityId, identityId), isOriginal))
      .orderBy(desc(messages.position))
      .limit(1)
    if (original?.automatic) throw automaticOriginal()
  }
}

export function automaticOriginal(): ApiError {
  return new ApiError('auto_reply_refused', 'That mail was itself automatic, so it gets no automatic reply.')
}
