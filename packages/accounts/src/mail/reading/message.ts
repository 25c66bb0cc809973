import { parseMail, replyTextOf, withoutHidden } from '@openagentemail/mime'
import { type AccountMessage, ApiError } from '@openagentemail/tool-schema'
import type { FetchMessageObject } from 'imapflow'
import type { Input } from '../../context.ts'
import { unknownMessages } from '../errors.ts'
import { fetchRows, type OpenFolder, open } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import type { Session } from '../session.ts'
import { visible } from './screen.ts'
import { digestOf, shown, summaryOf } from './summaries.ts'

const MAX_MAIL_BYTES = 75 * 1024 * 1024

type Whole = FetchMessageObject & { source: Buffer }

/**
 * By BODY.PEEK[], which leaves the message unread, and which iCloud answers where it ignores RFC822. A folder that
 * is already open may still show a message that has gone (RFC 2180 §4.1.1), which `anew` rules out.
 */
export async function fetchWhole(
  session: Session,
  path: string,
  uid: number,
  { anew = false } = {},
): Promise<Whole> {
  const query = { flags: true, size: true, internalDate: true, source: { maxLength: MAX_MAIL_BYTES } }
  const from = async (folder: OpenFolder): Promise<FetchMessageObject | undefined> =>
    (await fetchRows(folder, await visible(session, folder, [uid]), query))[0]
  const fetched = await session.pool.use(async ({ client }) => {
    const { mailbox } = client
    // A folder that is already open saves a round trip, but may not know of new mail yet.
    const quick =
      !anew && mailbox && mailbox.path === path
        ? await from({ client, mailbox }).catch(() => undefined)
        : undefined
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
  { session, settings, files }: Scope,
  { mailbox, uid, raw, offset }: Input<'getAccountMessage'>,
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
    replyText: replyTextOf(mail) || null,
    bodyHtml: mail.html && settings.UNTRUSTED_FENCING ? withoutHidden(mail.html) : mail.html,
    attachments: mail.attachments.map(({ inline: _, ...info }) => info),
    otp: mail.otp,
    ...(raw && {
      bodyText: null,
      replyText: null,
      bodyHtml: null,
      source: await files.sourcePage(fetched.source, offset),
    }),
  }
}
