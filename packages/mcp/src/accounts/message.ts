import type { AccountMessage } from '@openagentemail/tool-schema'
import { attachmentWindow } from '../results/attachment.ts'
import { clip, shortenedUntil, sizeOf } from '../results/size.ts'

// Less than a result may hold, because URLs and markup take more tokens than their length suggests.
const BODIES_BYTES = 30_000
const LEAST_HTML_BYTES = 1000
const LEAST_REPLY_BYTES = 2000
const HEADING_BYTES = 10_000

export interface Place {
  part?: 'bodyText' | 'bodyHtml' | 'replyText'
  offset?: number
}

/** One body from `offset` on, if the call asks for that. */
export function messageFrom(message: AccountMessage, { part, offset = 0 }: Place): AccountMessage {
  if (message.source || (!part && !offset)) return message
  const name = part ?? 'bodyText'
  return {
    ...message,
    bodyText: null,
    bodyHtml: null,
    replyText: null,
    [name]: message[name]?.slice(offset) ?? null,
  }
}

/** One result's worth of a message, the text before the HTML, saying how to read whatever is left. */
export function fittedMessage(message: AccountMessage, { offset = 0 }: Place): object {
  const bodyText = message.bodyText && clip(message.bodyText, BODIES_BYTES)
  const htmlBytes = Math.max(LEAST_HTML_BYTES, BODIES_BYTES - sizeOf(bodyText))
  const bodyHtml = message.bodyHtml && clip(message.bodyHtml, htmlBytes)
  const replyBytes = Math.max(LEAST_REPLY_BYTES, BODIES_BYTES - sizeOf(bodyText) - sizeOf(bodyHtml))
  const replyText = message.replyText && clip(message.replyText, replyBytes)
  // A long mail that quotes nothing is not worth reading twice.
  if (replyText !== message.replyText && message.replyText?.trim() === message.bodyText?.trim())
    return fittedMessage({ ...message, replyText: undefined }, { offset })
  const bodies = { bodyText, bodyHtml, replyText }
  const rest = (['bodyText', 'bodyHtml', 'replyText'] as const)
    .filter((part) => bodies[part] !== message[part])
    .map((part) => ({ part, offset: offset + (bodies[part]?.length ?? 0) }))
  const notices = rest.map(
    (left) =>
      `For the rest of ${left.part}, call get_message with part "${left.part}" and offset ${left.offset}.`,
  )

  const wholeHeading = { ...message, bodyText: null, bodyHtml: null, replyText: null, source: undefined }
  const heading = shortenedUntil(wholeHeading, (candidate) => sizeOf(candidate) <= HEADING_BYTES)
  if (heading !== wholeHeading)
    notices.push(`Long headers and lists are whole in GET /v1/accounts/messages/${message.uid}.`)
  const { truncated: nextPage, ...page } = message.source
    ? attachmentWindow(message.source)
    : { truncated: undefined }
  const source = message.source && page
  if (nextPage) notices.push(nextPage.notice)
  if (notices.length === 0) return message
  return {
    ...heading,
    ...bodies,
    source,
    truncated: { notice: `This result was cut to fit. ${notices.join(' ')}`, rest },
  }
}
