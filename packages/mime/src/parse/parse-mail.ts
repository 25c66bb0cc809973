import { parseMailboxes } from '../address/mailbox.ts'
import { oneLine } from '../text/clean.ts'
import type { Header, Mailbox, ParsedMail } from '../types.ts'
import { autoSubmittedOf, isAutomatic } from './automatic.ts'
import { describeBodies, joinBodies } from './bodies.ts'
import { charsetOf } from './content.ts'
import { parseDate } from './date.ts'
import { deliveryReportOf } from './delivery-report.ts'
import { decodeWords } from './encoded-words.ts'
import { firstOf, headersOf, messageIdsIn, referencesOf, valuesOf } from './headers.ts'
import { readMimeTree } from './mime-tree.ts'
import { attachmentOf, sortParts } from './parts.ts'

/** Throws `MailLimitError` past one of the `LIMITS`. */
export async function parseMail(raw: Uint8Array): Promise<ParsedMail> {
  const root = await readMimeTree(raw)
  const parts = sortParts(root)
  const headers = await headersOf(root, raw, parts.plainView.map(charsetOf).find(Boolean))
  const { text, html } = joinBodies(parts)
  const subject = oneLine(decodeWords(firstOf(headers, 'subject') ?? ''))
  const from = parseMailboxes(firstOf(headers, 'from') ?? '')
  const deliveryReport = deliveryReportOf(parts.attached, headers)
  return {
    // `Doe, Jane <j@x>` without its quotes reads as two entries, and the sender is the one with an address.
    from: from.some(hasAddress) ? from.filter(hasAddress) : from,
    to: recipientsOf(headers, 'to'),
    cc: recipientsOf(headers, 'cc'),
    bcc: recipientsOf(headers, 'bcc'),
    replyTo: recipientsOf(headers, 'reply-to'),
    subject,
    date: parseDate(firstOf(headers, 'date')),
    messageId: messageIdsIn(firstOf(headers, 'message-id'))[0] ?? null,
    inReplyTo: messageIdsIn(firstOf(headers, 'in-reply-to'))[0] ?? null,
    references: referencesOf(headers),
    autoSubmitted: autoSubmittedOf(headers),
    automatic: deliveryReport !== null || isAutomatic(headers),
    ...describeBodies({ subject, from: from.find(hasAddress)?.address ?? '', text, html }),
    plainPart: text,
    html,
    attachments: parts.attached.map((part, index) => {
      const { content: _, charset: __, ...info } = attachmentOf(part, index)
      return info
    }),
    deliveryReport,
    headers,
  }
}

function recipientsOf(headers: readonly Header[], name: string): Mailbox[] {
  return valuesOf(headers, name).flatMap(parseMailboxes).filter(hasAddress)
}

function hasAddress({ address }: Mailbox): boolean {
  return address !== ''
}
