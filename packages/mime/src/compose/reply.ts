import type { Draft, Mailbox, ParsedMail } from '../types.ts'

export type Reply = Required<Pick<Draft, 'to' | 'cc' | 'subject' | 'references'>> & Pick<Draft, 'inReplyTo'>

type Original = Pick<
  ParsedMail,
  'from' | 'to' | 'cc' | 'replyTo' | 'subject' | 'messageId' | 'inReplyTo' | 'references'
>

const REPLY_PREFIXES = /^(?:(?:re|aw|sv|antw|odp|回复|回覆|答复)(?:\[\d+\])? ?[:：]\s*)+/i

/** The subject without the prefixes that replies have added. */
export function baseSubject(subject: string): string {
  return subject.replace(REPLY_PREFIXES, '')
}

/** The recipients, subject and threading of an answer. `own` holds the lower-case addresses of whoever answers. */
export function replyTo(original: Original, { own, all = false }: { own: string[]; all?: boolean }): Reply {
  const { from, replyTo, messageId, inReplyTo, references } = original
  const isOwn = ({ address }: Mailbox): boolean => own.includes(address)
  const author = replyTo.length > 0 ? replyTo : from
  // An answer to one's own mail goes to those it was written to. Contact forms send as their recipient.
  const asked = author.every(isOwn) && original.to.length > 0 ? original.to : author
  const taken = new Set([''])
  const isNew = ({ address }: Mailbox): boolean => !taken.has(address) && Boolean(taken.add(address))
  const to = asked.filter(isNew)
  // RFC 5322 §3.6.4: a parent without References stands on its In-Reply-To.
  const ancestors = references.length > 0 || !inReplyTo ? references : [inReplyTo]
  return {
    to,
    cc: all ? [...original.to, ...original.cc].filter((other) => !isOwn(other) && isNew(other)) : [],
    subject: `Re: ${baseSubject(original.subject)}`.trim(),
    inReplyTo: messageId ?? undefined,
    references: messageId ? [...ancestors, messageId] : ancestors,
  }
}
