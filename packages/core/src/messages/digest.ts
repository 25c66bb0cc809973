import { createHash } from 'node:crypto'
import {
  formatMailboxes,
  MailLimitError,
  type ParsedMail,
  parseMail,
  replyTextOf,
  snippetOf,
} from '@openagentemail/mime'
import type { Message } from '@openagentemail/tool-schema'
import { hasValidStamp } from './stamp.ts'

const SNIPPET_LENGTH = 140
const PREVIEW_LENGTH = 280

/** The part of a Message that comes from the mail alone. It is stored as JSON, ready to serve. */
export type Body = Omit<
  Message,
  'id' | 'from' | 'to' | 'subject' | 'date' | 'source' | 'auth' | 'threadId' | 'labels' | `task${string}`
>

/** A parsed mail, with its bulk packed into bytes that pass cheaply between threads. */
export interface Digest extends Omit<ParsedMail, 'text' | 'plainPart' | 'html' | 'links'> {
  snippet: string
  preview: string
  fingerprint: string
  stamped: boolean
  body: Uint8Array
  /** The limit that the mail is past. It is then digested as unreadable, for a source that cannot refuse. */
  pastLimit?: string
}

export interface DigestRequest {
  raw: Uint8Array
  signingSecret: string
}

const UNREADABLE: ParsedMail = {
  from: [],
  to: [],
  cc: [],
  bcc: [],
  replyTo: [],
  subject: '',
  date: null,
  messageId: null,
  inReplyTo: null,
  references: [],
  autoSubmitted: null,
  automatic: false,
  text: '',
  plainPart: null,
  html: null,
  links: [],
  otp: { codes: [], links: [] },
  attachments: [],
  deliveryReport: null,
  headers: [],
}

/** Leaves out the other headers, as a retry may take another route and gain other trace lines. */
function fingerprintOf(raw: Uint8Array, mail: ParsedMail): string {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.length)
  const crlfEnd = bytes.indexOf('\n\r\n')
  const lfEnd = bytes.subarray(0, crlfEnd < 0 ? undefined : crlfEnd).indexOf('\n\n')
  return createHash('sha256')
    .update(JSON.stringify([mail.from, mail.subject]))
    .update(bytes.subarray(Math.max(0, lfEnd < 0 ? crlfEnd : lfEnd)))
    .digest('base64url')
    .slice(0, 22)
}

function bodyOf(mail: ParsedMail, unreadable: string | undefined): Body {
  const replyText = replyTextOf(mail)
  return {
    cc: formatMailboxes(mail.cc) || undefined,
    replyTo: formatMailboxes(mail.replyTo) || undefined,
    otp: mail.otp,
    text: mail.text,
    replyText: replyText.trim() === mail.text.trim() ? undefined : replyText,
    html: mail.html ?? undefined,
    links: mail.links,
    attachments: mail.attachments,
    autoSubmitted: mail.autoSubmitted,
    automatic: mail.automatic || undefined,
    messageId: mail.messageId ?? undefined,
    references: mail.references.length > 0 ? mail.references : undefined,
    unreadable,
  }
}

/** Never throws for what the mail holds: mail that cannot be parsed is still kept. */
export async function digestMail({ raw, signingSecret }: DigestRequest): Promise<Digest> {
  let failure: Error | undefined
  const mail = await parseMail(raw).catch((error: Error) => {
    failure = error
    return UNREADABLE
  })
  const { text, plainPart: _plain, html: _html, links: _links, ...heading } = mail
  return {
    snippet: snippetOf(text, SNIPPET_LENGTH),
    preview: snippetOf(text, PREVIEW_LENGTH),
    fingerprint: fingerprintOf(raw, mail),
    stamped: hasValidStamp(signingSecret, mail),
    body: Buffer.from(JSON.stringify(bodyOf(mail, failure?.message))),
    pastLimit: failure instanceof MailLimitError ? failure.message : undefined,
    ...heading,
  }
}
