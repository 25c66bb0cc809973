import { baseSubject } from '@openagentemail/mime'
import { ApiError } from '@openagentemail/tool-schema'
import type { SearchObject } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import { unknownMessages } from '../errors.ts'
import { folderFor, open } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { senderOf } from '../writing/addresses.ts'
import { groupThreads } from './group-threads.ts'
import { matchesIn } from './matches.ts'
import { getMessage } from './message.ts'
import { newestRows } from './page.ts'
import { visible } from './screen.ts'
import { type Row, rowsOf } from './summaries.ts'

const MAX_MESSAGES = 50
const MAX_CANDIDATES_PER_FOLDER = 200
const MAX_IDS_SEARCHED = 20

export async function listThreads(
  { session, account, named }: Scope,
  { mailbox, limit }: Input<'listAccountThreads'>,
): Promise<Output<'listAccountThreads'>> {
  const rows = await session.pool.use(
    async ({ client }) => newestRows(session, await open(client, mailbox), limit),
    mailbox,
  )
  const threads = groupThreads(rows, senderOf(account).address)
    .map((thread) => ({
      subject: thread[0]?.summary.subject ?? null,
      count: thread.length,
      last_date: thread.at(-1)?.summary.date ?? null,
      participants: [...new Set(thread.flatMap((row) => row.participants))],
      messages: thread.map((row) => row.summary),
    }))
    .sort((a, b) => (b.last_date ?? '').localeCompare(a.last_date ?? ''))
  return { mailbox, account: named, count: threads.length, threads }
}

async function threadFolders({ session, account }: Scope, mailbox: string): Promise<string[]> {
  const sent = await session.pool.use(async ({ client }) => {
    const path = await folderFor(client, 'Sent', account.mail.sentFolder ?? 'Sent')
    return open(client, path).then(
      (folder) => [folder.mailbox.path],
      (error) => (error instanceof ApiError ? [] : Promise.reject(error)),
    )
  })
  return [...new Set([mailbox, 'INBOX', ...sent])]
}

async function matching({ session }: Scope, paths: string[], query: SearchObject): Promise<Row[]> {
  const rows: Row[] = []
  for (const path of paths) {
    const found = await session.pool.use(async ({ client }) => {
      const folder = await open(client, path)
      return rowsOf(
        session,
        folder,
        (await matchesIn(session, folder, { query })).slice(-MAX_CANDIDATES_PER_FOLDER),
      )
    }, path)
    rows.push(...found)
  }
  return rows
}

async function findStart(
  scope: Scope,
  paths: string[],
  { mailbox, uid, message_id }: Input<'getAccountThread'>,
): Promise<Row> {
  const { session } = scope
  if (uid) {
    const [row] = await session.pool.use(async ({ client }) => {
      const folder = await open(client, mailbox)
      return rowsOf(session, folder, await visible(session, folder, [uid]))
    }, mailbox)
    if (!row) throw unknownMessages(mailbox, [uid])
    return row
  }
  if (!message_id?.trim()) throw new ApiError('invalid_request', 'Give uid or message_id.')
  const id = message_id.trim().replace(/^<?(.*?)>?$/, '<$1>')
  const row = (await matching(scope, paths, { header: { 'message-id': id } })).find(
    ({ summary }) => summary.messageId === id,
  )
  if (!row)
    throw new ApiError(
      'not_found',
      `No message in ${paths.join(', ')} has that Message-ID. Name its folder as mailbox.`,
    )
  return row
}

async function threadAround(scope: Scope, input: Input<'getAccountThread'>): Promise<Row[]> {
  const paths = await threadFolders(scope, input.mailbox)
  const start = await findStart(scope, paths, input)
  const { messageId, subject } = start.summary
  const line = [...start.ancestors, ...(messageId ? [messageId] : [])]
  const ids = new Set([...line.slice(0, 1), ...line.slice(-MAX_IDS_SEARCHED)])
  const or: SearchObject[] = [...ids].flatMap((id) =>
    ['message-id', 'references', 'in-reply-to'].map((name) => ({ header: { [name]: id } })),
  )
  const topic = baseSubject(subject ?? '')
  // Two searches, so that a common subject cannot crowd out the messages that headers link.
  const linked = or.length > 0 ? await matching(scope, paths, { or }) : []
  const alike = topic ? await matching(scope, paths, { subject: topic }) : []
  // One row for a message that is in two folders.
  const keyOf = ({ summary }: Row): string => summary.messageId ?? `${summary.uid} ${summary.mailbox}`
  const rows = new Map([...alike, ...linked, start].map((row) => [keyOf(row), row]))
  return (
    groupThreads([...rows.values()], senderOf(scope.account).address).find((thread) =>
      thread.includes(start),
    ) ?? [start]
  )
}

export async function getThread(
  scope: Scope,
  input: Input<'getAccountThread'>,
): Promise<Output<'getAccountThread'>> {
  const thread = await scope.session.pool.slowly(() => threadAround(scope, input))
  const messages: Output<'getAccountThread'>['messages'] = []
  for (const { summary } of thread.slice(-MAX_MESSAGES)) {
    messages.push(
      input.include_bodies ? { ...summary, bodyText: (await getMessage(scope, summary)).bodyText } : summary,
    )
  }
  const notice = `These are the last ${MAX_MESSAGES} of ${thread.length} messages. search_messages finds the others.`
  return {
    account: scope.named,
    count: messages.length,
    messages,
    ...(thread.length > MAX_MESSAGES && { notice }),
  }
}
