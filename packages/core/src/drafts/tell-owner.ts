import { mailboxAddress } from '@openagentemail/tool-schema'
import { and, eq, gt, isNull } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Push } from '../notifications/pushes.ts'
import { storeNotification } from '../notifications/store.ts'
import { notifications } from '../notifications/tables.ts'
import type { DraftRow } from './tables.ts'

const TITLE = 'Mail is waiting for your approval'
const HOUR_MS = 3_600_000
const MAX_PER_HOUR = 20

/** Holds nothing that the agent wrote, so it is no way round `canNotifyUser`, and no mail reaches ntfy. */
export async function tellOwner(
  context: Context,
  push: Push | undefined,
  { id, heading }: DraftRow,
): Promise<void> {
  const from = mailboxAddress(heading.from)
  const recent = await context.db.orm.$count(
    notifications,
    and(
      isNull(notifications.recipientId),
      isNull(notifications.senderId),
      eq(notifications.from, from),
      gt(notifications.createdAt, new Date(context.now().getTime() - HOUR_MS)),
    ),
  )
  if (recent >= MAX_PER_HOUR) return
  const more =
    recent === MAX_PER_HOUR - 1 ? ' Further mail that it writes this hour will wait without a notice.' : ''
  const position = await storeNotification(context, {
    recipientId: null,
    from,
    title: TITLE,
    message: `${from} wants to send a mail (${id}). Approve or reject it in the dashboard.${more}`,
    level: 'normal',
    tags: ['approval'],
  })
  await push?.(position)
}
