// Runs in a thread, for all but tiny mail.
import {
  carriedAlong,
  type DraftAttachment,
  forwardOf,
  parseMail,
  type Quote,
  quoteOf,
  type Reply,
  readAttachments,
  replyTo,
} from '@openagentemail/mime'
import { mailboxAddress } from '@openagentemail/tool-schema'

export interface AnswerRequest {
  raw: Uint8Array
  action: 'reply' | 'reply-all' | 'forward'
  /** The mailboxes of whoever answers. */
  own: string[]
}

export interface Answer extends Reply {
  quote: Quote
  attachments: DraftAttachment[]
  automatic: boolean
}

export async function filesOf(raw: Uint8Array): Promise<DraftAttachment[]> {
  return (await readAttachments(raw)).map(carriedAlong)
}

/** What the original decides of a reply or a forward. */
export async function answerTo({ raw, action, own }: AnswerRequest): Promise<Answer> {
  const mail = await parseMail(raw)
  const { automatic } = mail
  if (action === 'forward') {
    return {
      ...forwardOf(mail),
      to: [],
      cc: [],
      quote: quoteOf(mail, action),
      attachments: await filesOf(raw),
      automatic,
    }
  }
  const ownSpellings = [...mail.from, ...mail.replyTo, ...mail.to, ...mail.cc]
    .map(({ address }) => address)
    .filter((address) => own.includes(mailboxAddress(address)))
  const reply = replyTo(mail, { own: [...new Set(ownSpellings)], all: action === 'reply-all' })
  return { ...reply, quote: quoteOf(mail, 'reply'), attachments: [], automatic }
}
