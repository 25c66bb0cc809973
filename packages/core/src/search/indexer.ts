import { ApiError } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { type Contents, FIRST_BODY_CHUNK } from '../messages/contents.ts'
import { inboxAfter, inboxBefore } from '../messages/inbox-order.ts'
import type { MailWork } from '../messages/mail-work.ts'
import { periodTerms } from './periods.ts'
import { BLOCK_SIZES, blockTerm } from './stretches.ts'
import { WORDS_INDEX } from './tables.ts'
import { lexeme, type Searchable } from './terms.ts'

// Small, because a batch holds the embedded engine's one connection.
export const BATCH_MAILS = 50
const BATCH_BYTES = 2 ** 20
const MAX_TEXT_LENGTH = 100_000
const MAX_CC_LENGTH = 4000

interface Unindexed {
  position: string
  from: string
  to: string
  subject: string
  date: string
  contentId: string
  firstChunk: Uint8Array
}

/** Mail is indexed after its arrival, which it would otherwise slow down. */
export interface Indexer {
  /** Indexes an inbox's next batch, of at most `mails`. False when there was none. */
  step(identityId: number, mails?: number): Promise<boolean>
}

/** The position up to which an inbox is indexed, as SQL. */
export function indexedTo(identityId: string): string {
  return `coalesce((select position from search_entries ${inboxBefore(identityId, String(END), '1')}), 0)`
}

const NEXT_BATCH = `select position, "from", "to", subject, date, content_id as "contentId", ${FIRST_BODY_CHUNK} as "firstChunk"
  from (select *, sum(size) over (order by position) - size as bytes_before from (
    select position, "from", "to", subject, date, content_id, size from messages
    ${inboxAfter('$1', indexedTo('$1'), '$2')}) next) mail
  where bytes_before < ${BATCH_BYTES} order by position`

const INSERT = `insert into search_entries (position, identity_id, ordinal, words)
  select position, $1, ordinal, array_to_tsvector(string_to_array(words, ' '))
  from unnest($2::int8[], $3::int4[], $4::text[]) entry (position, ordinal, words)
  where exists (select from messages where position = entry.position for key share)`

export async function lastEntry(
  db: Database,
  identityId: number,
  before: number = END,
): Promise<{ position: number; ordinal: number }> {
  const [row] = await db.query<{ position: string; ordinal: number }>(
    `select position, ordinal from search_entries ${inboxBefore('$1', '$2', '1')}`,
    [identityId, before],
  )
  return { position: Number(row?.position ?? 0), ordinal: row?.ordinal ?? -1 }
}

export function createIndexer({ db }: Context, contents: Contents, work: MailWork): Indexer {
  const underWay = new Map<number, Promise<void>>()

  async function searchable({ from, to, subject, contentId, firstChunk }: Unindexed): Promise<Searchable> {
    const body = await contents.body(contentId, firstChunk).catch((error: unknown) => {
      // Deleted meanwhile, so it will get no entry.
      if (error instanceof ApiError) return undefined
      throw error
    })
    const { cc = '', text = '', attachments = [] } = body ?? {}
    const recipients = `${to} ${cc.slice(0, MAX_CC_LENGTH)}`
    const names = attachments.map(({ filename }) => filename)
    return {
      from,
      to: recipients,
      q: [subject, from, recipients, ...names, text].join(' ').slice(0, MAX_TEXT_LENGTH),
      // A picture that the HTML shows, such as a logo, is not what people mean by one.
      hasAttachment: attachments.some(
        (file) => !(file.inline && file.contentId && file.contentType.startsWith('image/')),
      ),
    }
  }

  async function index(identityId: number, batch: Unindexed[]): Promise<void> {
    const mails = await Promise.all(batch.map(searchable))
    const length = mails.reduce((sum, { q }) => sum + q.length, 0)
    const terms = await work.run('searchTerms', mails, length)
    await db.transaction(async () => {
      const [, last] = await Promise.all([db.lock(`search:${identityId}`), lastEntry(db, identityId)])
      const entries = batch
        .map(({ position, date }, at) => ({ position, terms: [...(terms[at] ?? []), ...periodTerms(date)] }))
        .filter(({ position }) => Number(position) > last.position)
        .map(({ position, terms }, at) => {
          const ordinal = last.ordinal + 1 + at
          const all = [...terms, ...BLOCK_SIZES.map((size) => blockTerm(ordinal, size))]
          return { position, ordinal, words: all.map((term) => lexeme(identityId, term)).join(' ') }
        })
      const columns = (['position', 'ordinal', 'words'] as const).map((name) =>
        entries.map((entry) => entry[name]),
      )
      // Every search, of any inbox, would have to read through what is left pending.
      await Promise.all([
        db.query(INSERT, [identityId, ...columns]),
        db.query(`select gin_clean_pending_list('${WORDS_INDEX}')`),
      ])
    })
  }

  return {
    async step(identityId, mails = BATCH_MAILS) {
      const batch = underWay.has(identityId)
        ? undefined
        : await db.query<Unindexed>(NEXT_BATCH, [identityId, mails])
      if (batch?.length === 0) return false
      if (batch && !underWay.has(identityId))
        underWay.set(
          identityId,
          index(identityId, batch).finally(() => underWay.delete(identityId)),
        )
      await underWay.get(identityId)
      return true
    },
  }
}
