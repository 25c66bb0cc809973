import type { Message } from '@openagentemail/tool-schema'
import { clip, countFitting, shortenedUntil, sizeOf } from './size.ts'

// Less than a result may hold, because URLs and markup take more tokens than their length suggests.
const BODY_BYTES = 22_000
const REPLY_BYTES = 8000
const LINKS_BYTES = 4000
const HEADING_BYTES = 10_000

const PARTS = ['text', 'replyText', 'html', 'links'] as const
type Part = (typeof PARTS)[number]

export interface Window {
  part?: Part
  offset?: number
}

interface Rest {
  part: Part
  offset: number
  total: number
}

export interface Truncated {
  notice: string
  rest?: Rest[]
}

function linksFrom(links: string[], offset: number, bytes: number): string[] {
  const rest = links.slice(offset)
  return rest.slice(0, countFitting(rest, bytes))
}

/** The text first, and the HTML only if all of it fits beside that: half a page of markup helps nobody. */
function opening({ text, replyText, html, links }: Message): Pick<Message, Part> {
  const reply = replyText && clip(replyText, REPLY_BYTES)
  const room = BODY_BYTES - (reply ? sizeOf(reply) : 0)
  const shown = clip(text, room)
  const htmlFits = html !== undefined && html.length <= room && sizeOf([shown, html]) <= room
  return {
    text: shown,
    replyText: reply,
    html: htmlFits ? html : undefined,
    links: linksFrom(links, 0, LINKS_BYTES),
  }
}

function continuation(message: Message, part: Part, offset: number): Pick<Message, Part> {
  if (part !== 'links')
    return { text: '', links: [], [part]: clip(message[part]?.slice(offset) ?? '', BODY_BYTES) }
  const links = linksFrom(message.links, offset, BODY_BYTES)
  const tooLong = message.links.slice(offset, offset + 1).map((link) => `${clip(link, LINKS_BYTES)}…`)
  return { text: '', links: links.length > 0 ? links : tooLong }
}

/** One result's worth of a message, saying how to read whatever is left. */
export function messageWindow(
  message: Message,
  { part, offset = 0 }: Window,
): Message & { truncated?: Truncated } {
  const only = part ?? (offset > 0 ? 'text' : undefined)
  // A message that quotes nothing has no replyText of its own, yet a thread shows its text under that name.
  const parts = only ? { ...message, replyText: message.replyText ?? message.text } : message
  const shown = only ? continuation(parts, only, offset) : opening(parts)
  const rest = (only ? [only] : PARTS)
    .map((name) => ({
      part: name,
      offset: offset + (shown[name]?.length ?? 0),
      total: parts[name]?.length ?? 0,
    }))
    .filter((left) => left.offset < left.total)

  const wholeHeading: Message = { ...message, text: '', replyText: undefined, html: undefined, links: [] }
  const heading = shortenedUntil(wholeHeading, (candidate) => sizeOf(candidate) <= HEADING_BYTES)
  const notices = rest.map(
    (left) =>
      `For the rest of ${left.part}, call mail_read_message with part "${left.part}" and offset ${left.offset}.`,
  )
  if (heading !== wholeHeading)
    notices.push(`Long headers and lists are whole in GET /v1/messages/${message.id}.`)
  const truncated =
    notices.length > 0 ? { notice: `This result was cut to fit. ${notices.join(' ')}`, rest } : undefined
  return { ...heading, ...shown, truncated }
}
