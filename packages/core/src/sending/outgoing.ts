import { randomUUID } from 'node:crypto'
import { type Draft, DraftError, oneLine } from '@openagentemail/mime'
import { ApiError, domainOf } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { PreparedMail } from '../messages/delivery.ts'
import { requireSizeWithin } from '../messages/receive.ts'
import { STAMP_HEADER, stampFor } from '../messages/stamp.ts'
import type { Services } from '../services.ts'

export type OutgoingDraft = Omit<Draft, 'messageId' | 'date' | 'keepBcc'>

export interface OutgoingMail extends PreparedMail {
  messageId: string
}

function sizeOf({ text = '', html = '', attachments = [] }: OutgoingDraft): number {
  return attachments.reduce((sum, { content }) => sum + content.length, text.length + html.length)
}

/** Only mail that stays on our domains is stamped: an outsider who held a stamped mail could replay it. */
function stampHeader(
  { domains, signingSecret }: Context,
  draft: OutgoingDraft,
  date: Date,
): Record<string, string> {
  const everyone = [...draft.to, ...(draft.cc ?? []), ...(draft.bcc ?? [])]
  if (!everyone.every(({ address }) => domains.includes(domainOf(address)))) return {}
  const stamp = stampFor(signingSecret, {
    from: draft.from.address,
    to: draft.to.map(({ address }) => address),
    subject: oneLine(draft.subject),
    date: date.toISOString(),
    text: draft.text ?? '',
    html: draft.html ?? '',
  })
  return { [STAMP_HEADER]: stamp }
}

export function newMessageId(from: string): string {
  return `<${randomUUID()}@${domainOf(from)}>`
}

interface Composing {
  stamp?: boolean
  messageId?: string
}

export async function composeOutgoing(
  context: Context,
  { work }: Services,
  draft: OutgoingDraft,
  { stamp = true, messageId = newMessageId(draft.from.address) }: Composing,
): Promise<{ raw: Uint8Array; messageId: string }> {
  const { settings, now } = context
  requireSizeWithin(settings.MAX_MESSAGE_BYTES, sizeOf(draft))
  const date = new Date(Math.floor(now().getTime() / 1000) * 1000)
  const headers = { ...draft.headers, ...(stamp && stampHeader(context, draft, date)) }

  const raw = await work
    .run('compose', Object.assign({}, draft, { headers, messageId, date }), sizeOf(draft))
    .catch((error: Error) => {
      // By name, because a class does not survive the trip from a thread.
      throw error.name === DraftError.name ? new ApiError('invalid_request', error.message) : error
    })
  requireSizeWithin(settings.MAX_MESSAGE_BYTES, raw.length)
  return { raw, messageId }
}

/** Composes and parses a mail of ours, ready for `delivery.store`. Call it outside a transaction. */
export async function prepareOutgoing(
  context: Context,
  services: Services,
  draft: OutgoingDraft,
  composing: Composing = {},
): Promise<OutgoingMail> {
  const { raw, messageId } = await composeOutgoing(context, services, draft, composing)
  const mail = await services.delivery.prepare(raw)
  if (mail.pastLimit) throw new ApiError('request_too_large', mail.pastLimit)
  return Object.assign(mail, { messageId })
}
