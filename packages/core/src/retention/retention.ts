import type { Context } from '../context.ts'
import type { Contents } from '../messages/contents.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS
// Small transactions, so that requests run between them.
const BATCH = 200

/** Task mail is part of a task's record, and mail still in the outbox has yet to be delivered. */
const EXPIRED = {
  messages: 'received_at < $1 and task_id is null',
  sends: `sent_at < $1 and not exists (select from json_array_elements(recipients) r where r->>'status' = 'queued')`,
}

/** Anything older is deleted. Undefined while everything is kept. */
export function retentionCutoff({ settings, now }: Context): Date | undefined {
  return settings.RETENTION_DAYS ? new Date(now().getTime() - settings.RETENTION_DAYS * DAY_MS) : undefined
}

async function deleteBatch(
  { db }: Context,
  contents: Contents,
  table: keyof typeof EXPIRED,
  cutoff: Date,
): Promise<number> {
  return db.transaction(async () => {
    const deleted = await db.query<{ content_id: string }>(
      `delete from ${table} where position in (
         select position from ${table} where ${EXPIRED[table]} order by position limit ${BATCH})
       returning content_id`,
      [cutoff],
    )
    await contents.release(deleted.map((row) => row.content_id))
    return deleted.length
  })
}

export function scheduleRetention(context: Context, contents: Contents): void {
  context.jobs.every('retention', context.settings.RETENTION_CHECK_HOURS * HOUR_MS, async () => {
    const cutoff = retentionCutoff(context)
    if (!cutoff) return
    for (const table of ['messages', 'sends'] as const) {
      while ((await deleteBatch(context, contents, table, cutoff)) === BATCH);
    }
    await context.db.query('delete from audit_events where at < $1', [cutoff])
  })
}
