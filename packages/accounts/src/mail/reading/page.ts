import { type AccountSummary, ApiError } from '@openagentemail/tool-schema'
import { type OpenFolder, open } from '../imap/commands.ts'
import type { Session } from '../session.ts'
import { type Criteria, matchesIn } from './matches.ts'
import { type Row, rowsOf } from './summaries.ts'

/** Yahoo's servers show only this many of a folder's messages, whatever limit they announce. */
const LARGEST_VIEW = 10_000

export interface Page {
  total: number
  messages: AccountSummary[]
  nextCursor?: string
  notice?: string
}

export interface PageRequest extends Criteria {
  limit: number
  cursor?: string
}

export function invalidCursor(): ApiError {
  return new ApiError(
    'invalid_cursor',
    'That cursor is not from this list, or the folder was rebuilt. Start again without it.',
  )
}

/** RFC 9738: past MESSAGELIMIT a server looks only at the newest messages, and still answers OK. */
export function partialView({ client, mailbox }: OpenFolder): string | undefined {
  if (!client.capabilities.has('MESSAGELIMIT')) return undefined
  if (mailbox.exists < Math.min(client.messageLimit || LARGEST_VIEW, LARGEST_VIEW)) return undefined
  return `Only part of ${mailbox.path} was searched: this server limits clients to a large folder’s newest messages. Older mail may be missing.`
}

export async function newestRows(session: Session, folder: OpenFolder, limit: number): Promise<Row[]> {
  if (session.screen) return rowsOf(session, folder, (await matchesIn(session, folder, {})).slice(-limit))
  const { exists } = folder.mailbox
  return exists > 0 ? rowsOf(session, folder, `${Math.max(1, exists - limit + 1)}:${exists}`) : []
}

async function readPage(
  session: Session,
  folder: OpenFolder,
  { limit, cursor, ...criteria }: PageRequest,
): Promise<Page> {
  const { exists, uidValidity } = folder.mailbox
  const page = (rows: Row[], total: number, nextBelow?: number): Page => {
    const notice = partialView(folder)
    return {
      total,
      messages: rows.map(({ summary }) => summary),
      ...(nextBelow && { nextCursor: `${uidValidity}-${nextBelow}` }),
      ...(notice && { notice }),
    }
  }
  if (!criteria.query && criteria.hasAttachment === undefined && !cursor && !session.screen) {
    const rows = await newestRows(session, folder, limit)
    return page(rows, exists, exists > limit ? rows.at(-1)?.summary.uid : undefined)
  }
  // A uid means nothing once UIDVALIDITY changes (RFC 9051 §2.3.1.1).
  const below = cursor
    ? Number(new RegExp(`^${uidValidity}-(\\d+)$`).exec(cursor)?.[1])
    : Number.POSITIVE_INFINITY
  if (Number.isNaN(below)) throw invalidCursor()
  const matches = await matchesIn(session, folder, criteria)
  const remaining = matches.filter((uid) => uid < below)
  const uids = remaining.slice(-limit)
  return page(
    await rowsOf(session, folder, uids),
    matches.length,
    remaining.length > limit ? uids[0] : undefined,
  )
}

/** Highest uid first. Where opening the folder proves that nothing has changed, that is the only command. */
export function pageOf(session: Session, path: string, request: PageRequest): Promise<Page> {
  return session.pool.use(async ({ client }) => {
    const folder = await open(client, path)
    const { uidValidity, uidNext, exists, highestModseq, noModseq } = folder.mailbox
    if (!highestModseq || noModseq || session.screen) return readPage(session, folder, request)
    const key = `${[uidValidity, uidNext, exists, highestModseq]} ${JSON.stringify([path, request])}`
    const page = session.pages.get(key) ?? (await readPage(session, folder, request))
    session.pages.set(key, page)
    return structuredClone(page)
  }, path)
}
