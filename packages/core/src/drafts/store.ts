import type { DraftAttachment } from '@openagentemail/mime'
import type { Mailbox } from '@openagentemail/policy'
import { ApiError, type Draft, type DraftStatus } from '@openagentemail/tool-schema'
import { and, desc, eq, getTableColumns, inArray, lt, ne, or, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import type { Contents } from '../messages/contents.ts'
import type { Push } from '../notifications/pushes.ts'
import { retentionCutoff } from '../retention/retention.ts'
import { KEY_LIFETIME_MS } from '../sending/idempotency.ts'
import { type DraftRow, drafts } from './tables.ts'
import { tellOwner } from './tell-owner.ts'
import { toDraft } from './view.ts'

const MAX_DRAFTS = 200
const PRUNE_EVERY_MS = 3_600_000

export type Change = Partial<Omit<DraftRow, 'position' | 'id' | 'revision' | 'updatedAt'>>

/** `insert`, `change` and `remove` need a transaction. The last two throw unless the row is still as it was read. */
export interface DraftStore {
  find(id: string): Promise<DraftRow | undefined>
  list(
    mailbox: Mailbox | undefined,
    page: { status?: DraftStatus; limit: number; cursor?: string },
  ): Promise<{ drafts: Draft[]; nextCursor: string | null }>
  attachments(row: DraftRow): Promise<DraftAttachment[]>
  insert(values: typeof drafts.$inferInsert): Promise<DraftRow>
  /** Makes a new revision, which is not approved unless the change says so. */
  change(row: DraftRow, change: Change): Promise<DraftRow>
  remove(row: DraftRow): Promise<void>
}

export function draftTopic(id: string): string {
  return `draft:${id}`
}

export function draftChanged(): ApiError {
  return new ApiError(
    'draft_changed',
    'This mail has changed since you saw it, so nothing was done. Read it again.',
  )
}

export function createDraftStore(context: Context, contents: Contents, push: Push | undefined): DraftStore {
  const { db, hooks, jobs, now } = context
  const { writing: _, ...listed } = getTableColumns(drafts)
  const unchanged = ({ id, revision }: DraftRow): ReturnType<typeof and> =>
    and(eq(drafts.id, id), eq(drafts.revision, revision))

  hooks.identityRemoved.push(async ({ id, address }) => {
    const stopped = await db.orm
      .update(drafts)
      .set({
        status: 'failed',
        reason: `${address} was deleted.`,
        approved: false,
        revision: sql`${drafts.revision} + 1`,
        updatedAt: now(),
      })
      .where(
        and(
          or(eq(drafts.identityId, id), eq(drafts.authorId, id)),
          inArray(drafts.status, ['held', 'scheduled']),
        ),
      )
      .returning({ id: drafts.id })
    for (const draft of stopped) await db.publish(draftTopic(draft.id))
  })

  // A discarded mail's row only keeps its idempotency key. Retention takes none that may yet be sent.
  jobs.every('prune-drafts', PRUNE_EVERY_MS, () =>
    db.transaction(async () => {
      const cutoff = retentionCutoff(context)
      const pruned = await db.orm
        .delete(drafts)
        .where(
          or(
            and(
              eq(drafts.status, 'discarded'),
              lt(drafts.updatedAt, new Date(now().getTime() - KEY_LIFETIME_MS)),
            ),
            cutoff && and(inArray(drafts.status, ['rejected', 'failed']), lt(drafts.updatedAt, cutoff)),
          ),
        )
        .returning({ contentId: drafts.contentId })
      if (pruned.length > 0) await contents.release(pruned.flatMap(({ contentId }) => contentId ?? []))
    }),
  )

  return {
    find: async (id) => (await db.orm.select().from(drafts).where(eq(drafts.id, id)))[0],

    async list(mailbox, { status, limit, cursor }) {
      const list = `drafts:${mailbox?.id ?? 'all'}`
      const rows = await db.orm
        .select(listed)
        .from(drafts)
        .where(
          and(
            mailbox && eq(drafts.identityId, mailbox.id),
            status ? eq(drafts.status, status) : ne(drafts.status, 'discarded'),
            lt(drafts.position, decodeCursor(list, cursor, END)),
          ),
        )
        .orderBy(desc(drafts.position))
        .limit(limit + 1)
      const { page, nextCursor = null } = toPage(list, rows, limit)
      return { drafts: page.map(toDraft), nextCursor }
    },

    async attachments({ contentId, files }) {
      if (!contentId) return []
      const bytes = await contents.raw(contentId)
      return files.map(({ start, size, ...described }) => ({
        ...described,
        content: bytes.subarray(start, start + size),
      }))
    },

    async insert(values) {
      const kept = and(eq(drafts.identityId, values.identityId), ne(drafts.status, 'discarded'))
      if ((await db.orm.$count(drafts, kept)) >= MAX_DRAFTS) {
        throw new ApiError(
          'too_many_drafts',
          `This address has ${MAX_DRAFTS} unsent mails, the most allowed. List them with mail_list_sent and unsent, and discard some.`,
        )
      }
      const [row] = (await db.orm.insert(drafts).values(values).returning()) as [DraftRow]
      if (row.status === 'held') await tellOwner(context, push, row)
      return row
    },

    async change(row, change) {
      const values = { approved: false, ...change, revision: row.revision + 1, updatedAt: now() }
      const [next] = await db.orm.update(drafts).set(values).where(unchanged(row)).returning()
      if (!next) throw draftChanged()
      if (row.contentId && !next.contentId) await contents.release([row.contentId])
      if (next.status === 'held' && row.status !== 'held') await tellOwner(context, push, next)
      await db.publish(draftTopic(row.id))
      return next
    },

    async remove(row) {
      const removed = await db.orm.delete(drafts).where(unchanged(row)).returning({ id: drafts.id })
      if (removed.length === 0) throw draftChanged()
      if (row.contentId) await contents.release([row.contentId])
      await db.publish(draftTopic(row.id))
    },
  }
}
