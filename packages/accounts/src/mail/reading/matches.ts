import type { MessageStructureObject, SearchObject } from 'imapflow'
import { fetchRows, type OpenFolder, search } from '../imap/commands.ts'
import type { Session } from '../session.ts'
import { visible } from './screen.ts'

export interface Criteria {
  /** Left out: every message. */
  query?: SearchObject
  hasAttachment?: boolean
}

const STRUCTURES_PER_FETCH = 500

function holdsFile(part: MessageStructureObject): boolean {
  if (part.type.startsWith('multipart/')) return (part.childNodes ?? []).some(holdsFile)
  const isNamed = Boolean(part.dispositionParameters?.filename ?? part.parameters?.name)
  return isNamed || part.disposition === 'attachment' || !['text/plain', 'text/html'].includes(part.type)
}

/** Uids, lowest first. Hidden mail goes before anything is counted, as a count would tell what it says. */
export async function matchesIn(
  session: Session,
  folder: OpenFolder,
  { query, hasAttachment }: Criteria,
): Promise<number[]> {
  const uids = await visible(session, folder, await search(folder, query ?? { all: true }))
  if (hasAttachment === undefined) return uids
  // IMAP cannot search for attachments.
  const kept = new Set<number>()
  for (let start = 0; start < uids.length; start += STRUCTURES_PER_FETCH) {
    const batch = uids.slice(start, start + STRUCTURES_PER_FETCH)
    for (const { uid, bodyStructure } of await fetchRows(folder, batch, { bodyStructure: true }))
      if (bodyStructure && holdsFile(bodyStructure) === hasAttachment) kept.add(uid)
  }
  return uids.filter((uid) => kept.has(uid))
}
