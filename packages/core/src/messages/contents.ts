import { randomUUID } from 'node:crypto'
import { ApiError } from '@openagentemail/tool-schema'
import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { asTextOrBytes, bytesFrom } from '../database/utf8-parameters.ts'
import type { Body } from './digest.ts'
import { contentChunks } from './tables.ts'

// Each chunk is its own query, so a large mail never holds the embedded engine's one connection for long.
const CHUNK_BYTES = 512 * 1024
const ABANDONED_AFTER_MS = 3_600_000

const WRITE_CHUNK = `insert into content_chunks (content_id, n, written_at, raw, body)
  values ($1, $2, $3, ${bytesFrom(4)}, ${bytesFrom(6)})`

/** For `Contents.body`: the first chunk of the row that a query calls `mail`. */
export const FIRST_BODY_CHUNK =
  '(select body from content_chunks where content_id = mail.content_id and n = 0)'

/** Content whose first chunk is yet to be written. Until then, nothing can see the rest. */
export interface StagedContent {
  contentId: string
  raw: Uint8Array
  body: Uint8Array
}

export interface Contents {
  /** Writes all but the first chunk. Call it outside a transaction. */
  stage(raw: Uint8Array, body: Uint8Array): Promise<StagedContent>
  /** Call it in the transaction that refers to the content. */
  commit(content: StagedContent): Promise<void>
  /** Deletes those that nothing refers to any more. */
  release(contentIds: string[]): Promise<void>
  raw(contentId: string): Promise<Buffer>
  /** `firstChunk` saves a query when the caller has joined it already. */
  body(contentId: string, firstChunk?: Uint8Array): Promise<Body>
}

/** `referrers` are the tables whose `content_id` keeps content alive. */
export function createContents({ db, jobs, now }: Context, referrers: string[]): Contents {
  async function write({ contentId, raw, body }: StagedContent, n: number): Promise<void> {
    const slice = (whole: Uint8Array): Uint8Array => whole.subarray(n * CHUNK_BYTES, (n + 1) * CHUNK_BYTES)
    await db.query(WRITE_CHUNK, [
      contentId,
      n,
      now(),
      ...asTextOrBytes(slice(raw)),
      ...asTextOrBytes(slice(body)),
    ])
  }

  async function read(column: 'raw' | 'body', contentId: string, chunks: Uint8Array[]): Promise<Buffer> {
    while ((chunks.at(-1)?.length ?? CHUNK_BYTES) === CHUNK_BYTES) {
      const [row] = await db.orm
        .select({ bytes: contentChunks[column] })
        .from(contentChunks)
        .where(and(eq(contentChunks.contentId, contentId), eq(contentChunks.n, chunks.length)))
      // Content always ends in a short chunk, so a missing one was deleted while we read.
      if (!row) throw new ApiError('not_found', 'This mail has been deleted.')
      chunks.push(row.bytes)
    }
    return Buffer.concat(chunks)
  }

  jobs.every('drop-abandoned-chunks', ABANDONED_AFTER_MS, async () => {
    await db.query(
      `delete from content_chunks where content_id in (
         select content_id from content_chunks staged where n = 1 and written_at < $1
         and not exists (select from content_chunks where content_id = staged.content_id and n = 0))`,
      [new Date(now().getTime() - ABANDONED_AFTER_MS)],
    )
  })

  return {
    async stage(raw, body) {
      const content = { contentId: randomUUID(), raw, body }
      for (let n = 1; n * CHUNK_BYTES <= Math.max(raw.length, body.length); n++) await write(content, n)
      return content
    },
    commit: (content) => write(content, 0),
    async release(contentIds) {
      const unused = referrers.map(
        (table) => `not exists (select from ${table} where content_id = chunk.content_id)`,
      )
      await db.query(
        `delete from content_chunks chunk where content_id = any($1) and ${unused.join(' and ')}`,
        [contentIds],
      )
    },
    raw: (contentId) => read('raw', contentId, []),
    body: async (contentId, firstChunk) =>
      JSON.parse((await read('body', contentId, firstChunk ? [firstChunk] : [])).toString()),
  }
}
