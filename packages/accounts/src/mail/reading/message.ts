import { parseMail, readAttachment, withoutHidden } from '@openagentemail/mime'
import { type AccountMessage, ApiError } from '@openagentemail/tool-schema'
import type { FetchMessageObject } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import { unknownMessages } from '../errors.ts'
import { fetchRows, type OpenFolder, open } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import type { Session } from '../session.ts'
import { digestOf, shown, summaryOf } from './summaries.ts'

const MAX_MAIL_BYTES = 75 * 1024 * 1024

type Whole = FetchMessageObject & { source: Buffer }

/** By BODY.PEEK[], which leaves the message unread, and which iCloud answers where it ignores RFC822. */
export async function fetchWhole({ pool }: Session, path: string, uid: number): Promise<Whole> {
  const query = { flags: true, size: true, internalDate: true, source: { maxLength: MAX_MAIL_BYTES } }
  const from = async (folder: OpenFolder): Promise<FetchMessageObject | undefined> =>
    (await fetchRows(folder, [uid], query))[0]
  const fetched = await pool.use(async ({ client }) => {
    const { mailbox } = client
    // A folder that is already open saves a round trip, but may not know of new mail yet.
    const quick =
      mailbox && mailbox.path === path ? await from({ client, mailbox }).catch(() => undefined) : undefined
    return quick?.source?.length ? quick : from(await open(client, path))
  }, path)
  if (!fetched?.source) throw unknownMessages(path, [uid])
  if (fetched.source.length >= MAX_MAIL_BYTES) {
    throw new ApiError(
      'too_large',
      `The message is over the limit of ${MAX_MAIL_BYTES} bytes. Open it in a mail program.`,
    )
  }
  return { ...fetched, source: fetched.source }
}

export async function getMessage(
  { session, settings }: Scope,
  { mailbox, uid }: Input<'getAccountMessage'>,
): Promise<AccountMessage> {
  const fetched = await fetchWhole(session, mailbox, uid)
  const mail = await parseMail(fetched.source)
  const digest = digestOf(fetched, mail)
  return {
    ...summaryOf(mailbox, fetched, digest),
    // Unlike a list's rows, as claude-mail-mcp's clients expect: the arrival time, and every name in quotes.
    date: digest.arrived ?? mail.date,
    from: shown(mail.from, true),
    to: shown(mail.to, true),
    cc: shown(mail.cc, true),
    bcc: shown(mail.bcc, true),
    replyTo: shown(mail.replyTo, true),
    references: mail.references,
    bodyText: mail.text || null,
    bodyHtml: mail.html && settings.UNTRUSTED_FENCING ? withoutHidden(mail.html) : mail.html,
    attachments: mail.attachments.map(({ inline: _, ...info }) => info),
    otp: mail.otp,
  }
}

export function requireAttachmentFits({ settings }: Scope, size: number): void {
  const limit = settings.ATTACHMENT_MAX_BYTES
  if (size > limit)
    throw new ApiError('too_large', `An attachment has ${size} bytes, over ATTACHMENT_MAX_BYTES (${limit}).`)
}

export async function getAttachment(
  scope: Scope,
  { mailbox, uid, index }: Input<'getAccountAttachment'>,
): Promise<Output<'getAccountAttachment'>> {
  const attachment = await readAttachment((await fetchWhole(scope.session, mailbox, uid)).source, index)
  if (!attachment)
    throw new ApiError('not_found', `The message has no attachment ${index}. get_message lists them.`)
  requireAttachmentFits(scope, attachment.size)
  const { content, inline: _, ...info } = attachment
  return { ...info, content_base64: Buffer.from(content).toString('base64') }
}
