import type { Notification } from '@openagentemail/tool-schema'
import { and, desc, eq, gt, isNull, lt, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { POSITIONS_LOCK } from '../messages/delivery.ts'
import { ARRIVALS_TOPIC } from '../messages/topics.ts'
import { type Notice, toNotification } from './notice.ts'
import { notifications } from './tables.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

type NewNotification = Omit<typeof notifications.$inferInsert, 'position' | 'createdAt'>

/** Call it in a transaction. Gives the new position. */
export async function storeNotification({ db, now }: Context, values: NewNotification): Promise<number> {
  await db.lock(POSITIONS_LOCK)
  const [stored] = await db.orm
    .insert(notifications)
    .values({ ...values, position: sql`nextval('positions')`, createdAt: now() })
    .returning({ position: notifications.position })
  if (values.recipientId === null) await db.publish(ARRIVALS_TOPIC)
  return (stored as Pick<Notice, 'position'>).position
}

/** Newest first. */
export function storedNotices({ db }: Context, where: SQL | undefined, limit: number): Promise<Notice[]> {
  return db.orm.select().from(notifications).where(where).orderBy(desc(notifications.position)).limit(limit)
}

/** For a reader that follows positions: what was sent to the owner after this one, oldest first. */
export async function ownerNotificationsAfter(
  { db }: Pick<Context, 'db'>,
  position: number,
  limit: number,
): Promise<Array<{ position: number; notification: Notification }>> {
  const rows = await db.orm
    .select()
    .from(notifications)
    .where(and(isNull(notifications.recipientId), gt(notifications.position, position)))
    .orderBy(notifications.position)
    .limit(limit)
  return rows.map((row) => ({ position: row.position, notification: toNotification(row) }))
}

export function oldestKept({ settings, now }: Context): Date {
  return new Date(now().getTime() - settings.NOTIFY_RETENTION_DAYS * DAY_MS)
}

/** Deletes those that are too old, and those of a removed identity. */
export function scheduleCleanUp(context: Context): void {
  const remove = async (which: SQL): Promise<void> =>
    void (await context.db.orm.delete(notifications).where(which))
  context.jobs.every('prune-notifications', HOUR_MS, () =>
    remove(lt(notifications.createdAt, oldestKept(context))),
  )
  context.hooks.identityRemoved.push(({ id }) => remove(eq(notifications.recipientId, id)))
}
