import type { SearchObject } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { everyFolder, pageAcross } from './across-folders.ts'
import { pageOf } from './page.ts'

export async function listFolders(
  { session }: Scope,
  _: Input<'listAccountFolders'>,
): Promise<Output<'listAccountFolders'>> {
  const folders = await session.pool.use(({ client }) => client.list())
  return folders.map(({ path, name, delimiter, flags, specialUse, subscribed, listed }) => ({
    path,
    name,
    delimiter: delimiter ?? null,
    flags: [...flags],
    ...(specialUse && { specialUse }),
    subscribed: Boolean(subscribed),
    listed: Boolean(listed),
  }))
}

export async function listMessages(
  { session, named }: Scope,
  { mailbox, limit, cursor, unread_only }: Input<'listAccountMessages'>,
): Promise<Output<'listAccountMessages'>> {
  const page = await pageOf(session, mailbox, {
    query: unread_only ? { seen: false } : undefined,
    limit,
    cursor,
  })
  return { mailbox, account: named, count: page.messages.length, ...page }
}

/** The criteria that were given, or undefined. imapflow would read one that is undefined as false. */
export function queryOf(criteria: SearchObject): SearchObject | undefined {
  const given = Object.entries(criteria).filter(([, value]) => value !== undefined && value !== '')
  return given.length > 0 ? Object.fromEntries(given) : undefined
}

export async function searchMessages(
  { session, named }: Scope,
  input: Input<'searchAccountMessages'>,
): Promise<Output<'searchAccountMessages'>> {
  const mailbox = input.mailboxes ?? input.mailbox
  const { from, to, subject, body, since, before, unread, flagged, limit, cursor } = input
  const seen = unread === undefined ? undefined : !unread
  const request = {
    query: queryOf({ from, to, subject, body, since, before, seen, flagged }),
    hasAttachment: input.has_attachment,
    limit,
    cursor,
  }
  const paths = [...new Set([mailbox].flat())]
  const page = await session.pool.slowly(async () => {
    if (paths.includes('*')) return pageAcross(session, await everyFolder(session), request)
    return typeof mailbox === 'string'
      ? pageOf(session, mailbox, request)
      : pageAcross(session, paths, request)
  })
  return { mailbox: paths.join(', '), account: named, count: page.messages.length, ...page }
}
