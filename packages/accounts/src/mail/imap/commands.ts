import { ApiError } from '@openagentemail/tool-schema'
import type {
  FetchMessageObject,
  FetchQueryObject,
  ImapFlow,
  ImapFlowError,
  ListResponse,
  MailboxObject,
  SearchObject,
} from 'imapflow'
import { unknownFolder } from '../errors.ts'

const MAX_UID = 2 ** 32 - 1
/** Servers refuse command lines much over 8 KB. */
const UIDS_PER_COMMAND = 500

export interface OpenFolder {
  client: ImapFlow
  mailbox: MailboxObject
}

/** imapflow answers `false` for a refused command, and tells only its log why. This throws the reason. */
export async function confirmed<T>(
  client: ImapFlow,
  command: () => Promise<T | false | undefined>,
): Promise<T> {
  const { log } = client
  let reason: unknown = new ApiError(
    'mail_server_failed',
    'The IMAP server does not allow that in this folder.',
  )
  const warn = (entry: unknown): void => {
    reason = (entry as { err?: unknown }).err ?? reason
  }
  client.log = { ...log, warn }
  try {
    const result = await command()
    if (result === false || result === undefined) throw reason
    return result
  } finally {
    client.log = log
  }
}

/** Like `confirmed`, for a command that opens a folder or puts mail in one. Names a folder that does not exist. */
export function confirmedFor<T>(
  client: ImapFlow,
  path: string,
  command: () => Promise<T | false | undefined>,
): Promise<T> {
  const attempt = (): Promise<T> => confirmed(client, command)
  return attempt()
    .catch((error: ImapFlowError) =>
      // Dovecot makes a folder at its first use, and refuses a connection that came second to that.
      error.serverResponseCode === 'ALREADYEXISTS' ? attempt() : Promise.reject(error),
    )
    .catch((error: ImapFlowError) => {
      const missing =
        error.mailboxMissing || ['TRYCREATE', 'NONEXISTENT'].includes(error.serverResponseCode ?? '')
      throw missing ? unknownFolder(path) : error
    })
}

/** Opens the folder anew even if it is open: only that makes every server show it as it is now. */
export async function open(client: ImapFlow, path: string, { readOnly = true } = {}): Promise<OpenFolder> {
  if (!path) throw unknownFolder(path)
  const mailbox = await confirmedFor(client, path, () => client.mailboxOpen(path, { readOnly }))
  return { client, mailbox }
}

/** Matching uids, lowest first. */
export function search({ client }: OpenFolder, query: SearchObject): Promise<number[]> {
  // With WITHIN, imapflow turns a day into seconds ago, which misplaces mail from around midnight.
  client.capabilities.delete('WITHIN')
  return confirmed(client, () => client.search(query, { uid: true }))
}

/** By uids or by a range of sequence numbers, highest uid first. Messages that have gone are left out. */
export async function fetchRows(
  { client }: OpenFolder,
  which: number[] | string,
  query: FetchQueryObject,
): Promise<FetchMessageObject[]> {
  const wanted = typeof which === 'string' ? undefined : new Set(which.filter((uid) => uid <= MAX_UID))
  const ranges = wanted ? batches([...wanted]) : [which]
  const byUid = new Map<number, FetchMessageObject>()
  for (const range of ranges) {
    // A server may answer for one message in several pieces, and adds other clients' flag changes.
    for (const row of await client.fetchAll(range, { uid: true, ...query }, { uid: Boolean(wanted) })) {
      byUid.set(row.uid, { ...byUid.get(row.uid), ...row })
    }
  }
  const [first = 0, last = 0] = typeof which === 'string' ? which.split(':').map(Number) : []
  return [...byUid.values()]
    .filter(({ uid, seq }) => uid && (wanted ? wanted.has(uid) : seq >= first && seq <= last))
    .sort((a, b) => b.uid - a.uid)
}

function batches(uids: number[]): number[][] {
  return Array.from({ length: Math.ceil(uids.length / UIDS_PER_COMMAND) }, (_, index) =>
    uids.slice(index * UIDS_PER_COMMAND, (index + 1) * UIDS_PER_COMMAND),
  )
}

/** Without \Recent, which only says which connection saw a message first. */
export function flagsOf({ flags = new Set() }: FetchMessageObject): string[] {
  return [...flags].filter((flag) => flag !== '\\Recent')
}

export function isSelectable({ flags }: ListResponse): boolean {
  return ![...flags].some((flag) => /^\\(?:noselect|nonexistent)$/i.test(flag))
}

/** The configured folder. The default name, where no folder has it, stands for the one that the server marks. */
export async function folderFor(
  client: ImapFlow,
  use: 'Sent' | 'Drafts',
  configured: string,
): Promise<string> {
  // Asked for any name, so that a dead connection shows here, while the call can still be repeated.
  const folders = await client.list()
  if (configured !== use || folders.some(({ path }) => path === use)) return configured
  return folders.find(({ specialUse }) => specialUse === `\\${use}`)?.path ?? use
}

export function isGmail(client: ImapFlow): boolean {
  return client.capabilities.has('X-GM-EXT-1')
}
