import { and, eq, lte, sql } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import { drafts } from '../drafts/tables.ts'
import { sends } from '../sending/tables.ts'

const MAY_HAVE_GONE = 'Restored from a backup. It may have been sent since, so it was not sent again.'

/** Stops mail that the backed-up server may have sent since from going twice. Gives how many that is. */
export async function holdOutbox(db: Database, now: Date): Promise<number> {
  const queued = await db.orm
    .select({ id: sends.id, recipients: sends.recipients })
    .from(sends)
    .where(sql`${sends.recipients}::text like '%"status":"queued"%'`)
  for (const { id, recipients } of queued) {
    await db.orm
      .update(sends)
      .set({
        recipients: recipients.map((recipient) =>
          recipient.status === 'queued'
            ? { ...recipient, status: 'unknown', response: MAY_HAVE_GONE }
            : recipient,
        ),
      })
      .where(eq(sends.id, id))
  }
  const due = await db.orm
    .update(drafts)
    .set({ status: 'held', reason: MAY_HAVE_GONE })
    .where(and(eq(drafts.status, 'scheduled'), lte(drafts.sendAt, now)))
    .returning({ id: drafts.id })
  return queued.length + due.length
}
