import type { AccountSummary } from '@openagentemail/tool-schema'
import { fetchRows, isSelectable, open } from '../imap/commands.ts'
import type { Session } from '../session.ts'
import { matchesIn } from './matches.ts'
import { invalidCursor, type Page, type PageRequest, partialView } from './page.ts'
import { arrivalOf, rowsOf } from './summaries.ts'

/** Each match costs a small fetch, for its date. */
const MAX_SORTED_PER_FOLDER = 5000

interface Hit {
  path: string
  uid: number
  /** Sorts by arrival as text, and names one message. */
  position: string
}

export async function everyFolder(session: Session): Promise<string[]> {
  const folders = (await session.pool.use(({ client }) => client.list())).filter(isSelectable)
  // Gmail's All Mail holds what its other folders do, apart from Trash and Spam.
  const hasAll = folders.some(({ flags }) => flags.has('\\All'))
  return folders
    .filter(({ specialUse = '' }) => !hasAll || ['\\All', '\\Trash', '\\Junk'].includes(specialUse))
    .map(({ path }) => path)
}

function positionIn(cursor: string): string {
  const position = Buffer.from(cursor, 'base64url').toString()
  if (!/^\d{4}-\S+ \d{10} /.test(position)) throw invalidCursor()
  return position
}

/** The latest to arrive first. Only the messages on the page are read. */
export async function pageAcross(
  session: Session,
  paths: string[],
  { limit, cursor, ...criteria }: PageRequest,
): Promise<Page> {
  const below = cursor && positionIn(cursor)
  const hits: Hit[] = []
  const notices: string[] = []
  let total = 0
  for (const path of paths) {
    const found = await session.pool.use(async ({ client }) => {
      const folder = await open(client, path)
      const uids = folder.mailbox.exists > 0 ? await matchesIn(session, folder, criteria) : []
      const dated = await fetchRows(folder, uids.slice(-MAX_SORTED_PER_FOLDER), { internalDate: true })
      return { count: uids.length, dated, notice: partialView(folder) }
    }, path)
    total += found.count
    if (found.notice) notices.push(found.notice)
    if (found.count > MAX_SORTED_PER_FOLDER) {
      notices.push(
        `Pages cover the newest ${MAX_SORTED_PER_FOLDER} matches in ${path}. Search it alone for the rest.`,
      )
    }
    for (const row of found.dated) {
      const position = `${arrivalOf(row) ?? new Date(0).toJSON()} ${String(row.uid).padStart(10, '0')} ${path}`
      if (!below || position < below) hits.push({ path, uid: row.uid, position })
    }
  }

  const page = hits.sort((a, b) => (a.position < b.position ? 1 : -1)).slice(0, limit)
  const summaries = new Map<string, AccountSummary>()
  for (const path of new Set(page.map((hit) => hit.path))) {
    const uids = page.filter((hit) => hit.path === path).map((hit) => hit.uid)
    const rows = await session.pool.use(
      async ({ client }) => rowsOf(session, await open(client, path), uids),
      path,
    )
    for (const { summary } of rows) summaries.set(`${summary.uid} ${path}`, summary)
  }
  const last = hits.length > limit && page.at(-1)
  return {
    total,
    messages: page.flatMap(({ uid, path }) => summaries.get(`${uid} ${path}`) ?? []),
    ...(last && { nextCursor: Buffer.from(last.position).toString('base64url') }),
    ...(notices.length > 0 && { notice: notices.join(' ') }),
  }
}
