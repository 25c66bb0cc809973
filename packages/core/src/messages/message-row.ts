import { formatMailboxes, snippetOf } from '@openagentemail/mime'
import type { Mailbox } from '@openagentemail/policy'
import { domainOf, mailboxAddress } from '@openagentemail/tool-schema'
import type { Arrival } from './delivery.ts'
import { fold } from './fold.ts'
import type { MessageRow } from './tables.ts'

// Rows stay narrow whatever a sender puts in a header. The raw source keeps it whole.
const MAX_SUBJECT_LENGTH = 2000
const MAX_ADDRESSES_LENGTH = 4000

export type NewMessage = Omit<MessageRow, 'position' | 'id' | 'returnedTo' | 'threadId' | 'labels'>

function clip(text: string, length: number): string {
  return text.length > length ? snippetOf(text, length) : text
}

/** A stamp proves who a mail was addressed to, so a copy delivered to anyone else is outside mail. */
function isInternal({ origin, mail, quotesOutsideMail }: Arrival, recipient: Mailbox): boolean {
  if (origin === 'local') return !quotesOutsideMail
  return mail.stamped && mail.to.some(({ address }) => mailboxAddress(address) === recipient.address)
}

export function messageRow(arrival: Arrival, recipient: Mailbox, now: Date): NewMessage {
  const { mail, receivedAt = now } = arrival
  const from = clip(formatMailboxes(mail.from) || (arrival.envelopeFrom ?? ''), MAX_ADDRESSES_LENGTH)
  const fromAddress = clip(mail.from[0]?.address ?? arrival.envelopeFrom ?? '', MAX_ADDRESSES_LENGTH)
  const subject = clip(mail.subject, MAX_SUBJECT_LENGTH)
  const internal = isInternal(arrival, recipient)
  return {
    identityId: recipient.id,
    contentId: mail.content.contentId,
    origin: arrival.origin,
    uid: arrival.uid ?? null,
    uidValidity: arrival.uidValidity ?? null,
    receivedAt,
    size: mail.content.raw.length,
    messageId: mail.messageId,
    fingerprint: mail.fingerprint,
    from,
    fromAddress,
    to: clip(formatMailboxes(mail.to), MAX_ADDRESSES_LENGTH),
    subject,
    date: mail.date ?? receivedAt.toISOString(),
    snippet: mail.snippet,
    foldedFrom: fold(from),
    foldedSubject: fold(subject),
    hasOtp: mail.otp.codes.length + mail.otp.links.length > 0,
    // An empty envelope sender marks a bounce (RFC 5321 §4.5.5).
    automatic: mail.automatic || arrival.envelopeFrom === '',
    source: internal ? 'internal' : 'external',
    auth: arrival.auth ?? null,
    provenDomain:
      internal || arrival.origin === 'local' ? domainOf(fromAddress) : (arrival.auth?.domain ?? null),
    taskId: arrival.task?.id ?? null,
    taskState: arrival.task?.state ?? null,
    seen: arrival.seen ?? false,
  }
}
