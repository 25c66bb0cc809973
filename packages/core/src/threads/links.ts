import { createHash } from 'node:crypto'
import { type SQL, sql } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import type { PreparedMail } from '../messages/delivery.ts'

function keyOf(messageId: string): string {
  return `thr_${createHash('sha256').update(messageId).digest('hex').slice(0, 20)}`
}

/** Stands for the mail's Message-ID, and names its thread unless a link says otherwise. */
export function threadKeyOf({ messageId, content }: PreparedMail): string {
  return keyOf(messageId ?? content.contentId)
}

/** The thread of the placeholders `threadKey` and `identityId`. A thread's id is a key, so an old one still works. */
export const THREAD_OF_KEY: SQL<string> = sql`coalesce(
  (select thread_id from thread_links
   where key = ${sql.placeholder('threadKey')} and identity_id = ${sql.placeholder('identityId')}),
  ${sql.placeholder('threadKey')})`

const firstIn = (table: string): string =>
  `(select min(position) from ${table} where thread_id = named.thread_id and identity_id = $1)`

const merge = (table: string): string =>
  `merge_${table} as (update ${table} set thread_id = (select thread_id from kept)
     where thread_id = any(array(select thread_id from merged)) and identity_id = $1)`

// The thread with the oldest mail keeps its id.
const LINK = `with named as materialized (
    select given.key, n, coalesce(
      (select thread_id from thread_links where key = given.key and identity_id = $1), given.key) as thread_id
    from unnest($2::text[]) with ordinality given (key, n)),
  kept as (
    select thread_id from named order by least(${firstIn('messages')}, ${firstIn('sent_messages')}), n limit 1),
  merged as (select thread_id from named except select thread_id from kept),
  ${['messages', 'sent_messages', 'thread_links'].map(merge).join(', ')}
  insert into thread_links (identity_id, key, thread_id)
  select $1, key, kept.thread_id from named, kept on conflict do nothing`

/** Makes one thread of a reply and all that it names. It needs the positions lock. Other mail costs no query. */
export async function linkReply(db: Database, identityId: number, mail: PreparedMail): Promise<void> {
  const named = mail.inReplyTo ? [...mail.references, mail.inReplyTo] : mail.references
  if (named.length === 0) return
  await db.query(LINK, [identityId, [...new Set([...named.map(keyOf), threadKeyOf(mail)])]])
}

/** Drops the links of those threads that hold no mail any more. */
export async function unlinkEmpty(db: Database, threadIds: string[]): Promise<void> {
  const noneIn = (table: string): string =>
    `not exists (select from ${table} where thread_id = link.thread_id and identity_id = link.identity_id)`
  await db.query(
    `delete from thread_links link where thread_id = any($1) and ${noneIn('messages')} and ${noneIn('sent_messages')}`,
    [threadIds],
  )
}
