import type { Context } from '../context.ts'
import type { Contents } from '../messages/contents.ts'
import { removeMail } from '../messages/remove.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS
// Small transactions, so that requests run between them.
const BATCH = 200

/** Task mail is part of a task's record, and mail still in the outbox has yet to be delivered. */
const EXPIRED = {
  messages: 'received_at < $1 and task_id is null',
  sent_messages: 'sent_at < $1',
  sends: `sent_at < $1 and not exists (select from json_array_elements(recipients) r where r->>'status' = 'queued')`,
}

/** Anything older is deleted. Undefined while everything is kept. */
export function retentionCutoff({ settings, now }: Context): Date | undefined {
  return settings.RETENTION_DAYS ? new Date(now().getTime() - settings.RETENTION_DAYS * DAY_MS) : undefined
}

export function scheduleRetention(context: Context, contents: Contents): void {
  context.jobs.every('retention', context.settings.RETENTION_CHECK_HOURS * HOUR_MS, async () => {
    const cutoff = retentionCutoff(context)
    if (!cutoff) return
    for (const [table, expired] of Object.entries(EXPIRED)) {
      const batch = `delete from ${table} where position in (
        select position from ${table} where ${expired} order by position limit ${BATCH})`
      while ((await removeMail(context, contents, batch, [cutoff])) === BATCH);
    }
    await context.db.query(
      `delete from given_codes given where not exists (
         select from messages where identity_id = given.identity_id and position < given.position)`,
    )
    await context.db.query('delete from audit_events where at < $1', [cutoff])
  })
}
