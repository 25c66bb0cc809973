import { type DraftAttachment, type Quote, withQuote } from '@openagentemail/mime'
import { mailboxAddress } from '@openagentemail/tool-schema'
import type { OutgoingDraft } from './outgoing.ts'

export interface Heading {
  from: string
  fromName?: string
  to: string[]
  cc: string[]
  bcc: string[]
  replyTo?: string
  subject: string
  inReplyTo?: string
  references?: string[]
  autoReply: boolean
  /** Set when it carries something from stored mail: `external` unless all of that is proven to be ours. */
  carries?: 'internal' | 'external'
}

export interface Writing {
  text: string
  html?: string
  quote?: Quote
}

/** All that decides what a mail says and who gets it. */
export interface Letter {
  heading: Heading
  writing: Writing
  attachments: DraftAttachment[]
}

export function recipientsOf({ to, cc, bcc }: Heading): string[] {
  return [...to, ...cc, ...bcc]
}

/** Whom the rules are asked about. Reply-To counts, because it sends the answers, which quote the mail, there. */
export function reachOf(heading: Heading): string[] {
  const { replyTo, from } = heading
  const isElsewhere = replyTo !== undefined && mailboxAddress(replyTo) !== mailboxAddress(from)
  return [...recipientsOf(heading), ...(isElsewhere ? [replyTo] : [])]
}

export function toOutgoing({ heading, writing, attachments }: Letter): OutgoingDraft {
  const addressees = (addresses: string[]): OutgoingDraft['to'] => addresses.map((address) => ({ address }))
  return {
    from: { address: heading.from, name: heading.fromName },
    to: addressees(heading.to),
    cc: addressees(heading.cc),
    bcc: addressees(heading.bcc),
    replyTo: addressees(heading.replyTo ? [heading.replyTo] : []),
    subject: heading.subject,
    inReplyTo: heading.inReplyTo,
    references: heading.references,
    headers: heading.autoReply ? { 'Auto-Submitted': 'auto-replied' } : {},
    ...withQuote(writing, writing.quote),
    attachments,
  }
}
