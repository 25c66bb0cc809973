import {
  formatMailboxes,
  type Mailbox,
  MailLimitError,
  type ParsedMail,
  parseMail,
  snippetOf,
} from '@openagentemail/mime'
import type { AccountSummary } from '@openagentemail/tool-schema'
import type { FetchMessageObject } from 'imapflow'
import { fetchRows, flagsOf, type OpenFolder } from '../imap/commands.ts'
import type { Session } from '../session.ts'

const PREVIEW_LENGTH = 200
/** Enough for the headers and first words of most mail. The second is for HTML behind a long style sheet. */
const FIRST_BYTES = 32 * 1024
const MORE_BYTES = 256 * 1024
/** Bounds the bytes held at once. */
const BYTES_PER_FETCH = 2 * 1024 * 1024

/** What never changes about a message, and so is read once. */
export interface Digest {
  fixed: Omit<AccountSummary, 'uid' | 'seq' | 'mailbox' | 'flags'>
  arrived: string | null
  /** The ids of the messages that it answers. */
  ancestors: string[]
  /** The sender first. */
  participants: string[]
}

export interface Row extends Omit<Digest, 'fixed'> {
  summary: AccountSummary
}

export function shown(list: Mailbox[], quoteNames = false): string | null {
  return formatMailboxes(list, { quoteNames }) || null
}

export function arrivalOf({ internalDate }: FetchMessageObject): string | null {
  return new Date(internalDate ?? Number.NaN).toJSON()
}

export function digestOf(fetched: FetchMessageObject, mail: ParsedMail): Digest {
  const { from, to, cc, messageId, inReplyTo } = mail
  const arrived = arrivalOf(fetched)
  return {
    fixed: {
      date: mail.date ?? arrived,
      subject: mail.subject || null,
      from: shown(from),
      to: shown(to),
      cc: shown(cc),
      size: fetched.size ?? null,
      preview: snippetOf(mail.text, PREVIEW_LENGTH - 1) || null,
      messageId,
      inReplyTo,
    },
    arrived,
    ancestors: [...new Set([...mail.references, ...(inReplyTo ? [inReplyTo] : [])])],
    participants: [...new Set([...from, ...to, ...cc].map(({ address }) => address))].filter(Boolean),
  }
}

export function summaryOf(path: string, fetched: FetchMessageObject, { fixed }: Digest): AccountSummary {
  return { uid: fetched.uid, seq: fetched.seq, mailbox: path, flags: flagsOf(fetched), ...fixed }
}

/** Mail past the parser's limits is listed by its headers, and fails no list. */
async function parseForList(source: Buffer): Promise<ParsedMail> {
  try {
    return await parseMail(source)
  } catch (error) {
    if (!(error instanceof MailLimitError)) throw error
    return parseMail(source.subarray(0, Math.min(FIRST_BYTES, source.indexOf('\r\n\r\n') + 1)))
  }
}

/** Reads the start of each message. The flags come along. */
async function readStarts(
  folder: OpenFolder,
  uids: number[],
  maxLength: number,
): Promise<Map<number, [FetchMessageObject, Digest]>> {
  const read = new Map<number, [FetchMessageObject, Digest]>()
  const cutShort: number[] = []
  const query = { flags: true, size: true, internalDate: true, source: { maxLength } }
  const perFetch = BYTES_PER_FETCH / maxLength
  for (let start = 0; start < uids.length; start += perFetch) {
    for (const { source, ...fetched } of await fetchRows(
      folder,
      uids.slice(start, start + perFetch),
      query,
    )) {
      if (!source) continue
      const mail = await parseForList(source)
      const hasPreview = mail.text.length >= (mail.attachments.length > 0 ? 1 : PREVIEW_LENGTH)
      if (!hasPreview && source.length === FIRST_BYTES) cutShort.push(fetched.uid)
      // A copy, because a slice of a string keeps the whole mail's text alive.
      read.set(fetched.uid, [fetched, structuredClone(digestOf(fetched, mail))])
    }
  }
  return maxLength === FIRST_BYTES
    ? new Map([...read, ...(await readStarts(folder, cutShort, MORE_BYTES))])
    : read
}

/** By uids or by a range of sequence numbers, highest uid first. */
export async function rowsOf(
  { digests }: Session,
  folder: OpenFolder,
  which: number[] | string,
): Promise<Row[]> {
  const { path, uidValidity } = folder.mailbox
  const keyOf = (uid: number): string => `${uidValidity} ${uid} ${path}`
  const allNew = typeof which !== 'string' && !which.some((uid) => digests.has(keyOf(uid)))
  const found = new Map<number, [FetchMessageObject, Digest]>()
  const unread = allNew ? which : []
  for (const fetched of allNew ? [] : await fetchRows(folder, which, { flags: true })) {
    const digest = digests.get(keyOf(fetched.uid))
    if (digest) found.set(fetched.uid, [fetched, digest])
    else unread.push(fetched.uid)
  }
  for (const [uid, entry] of await readStarts(folder, unread, FIRST_BYTES)) {
    found.set(uid, entry)
    digests.set(keyOf(uid), entry[1])
  }
  return [...found.values()]
    .sort(([a], [b]) => b.uid - a.uid)
    .map(([fetched, digest]) => {
      const { fixed: _, ...links } = digest
      return { ...links, summary: summaryOf(path, fetched, digest) }
    })
}
