import * as v from 'valibot'
import { described, time } from '../fields.ts'

export * from './attachment-page.ts'

export const MAX_LABELS = 50

const heading = {
  id: v.string(),
  from: v.string(),
  to: v.string(),
  subject: v.string(),
  date: time,
  source: described(
    v.picklist(['internal', 'external']),
    'internal only when an identity here provably sent it.',
  ),
}

const filing = {
  threadId: v.optional(v.string()),
  labels: v.optional(described(v.array(v.string()), 'Missing when it has none.')),
}

export const messageSummary = v.object({
  ...heading,
  ...filing,
  seen: v.boolean(),
  snippet: v.string(),
  hasOtp: v.boolean(),
})
export type MessageSummary = v.InferOutput<typeof messageSummary>

export const attachment = v.object({
  index: v.number(),
  filename: v.nullable(v.string()),
  contentType: v.string(),
  size: v.number(),
  contentId: v.nullable(v.string()),
  inline: v.boolean(),
})

const verdict = v.picklist(['pass', 'fail', 'softfail', 'neutral', 'none', 'temperror', 'permerror'])

const senderAuth = v.object({
  spf: verdict,
  dkim: verdict,
  dmarc: verdict,
  domain: v.optional(described(v.string(), 'The From domain, when the mail is authenticated for it.')),
})
export type SenderAuth = v.InferOutput<typeof senderAuth>

export const message = v.object({
  ...heading,
  ...filing,
  cc: v.optional(v.string()),
  replyTo: v.optional(v.string()),
  otp: described(
    v.object({ codes: v.array(v.string()), links: v.array(v.string()) }),
    'Best first: codes[0] is the code to type, links[0] the link to open.',
  ),
  text: described(v.string(), 'What a person would see.'),
  replyText: v.optional(
    described(v.string(), 'The text without quoted history or signature, if that differs.'),
  ),
  html: v.optional(v.string()),
  links: v.array(v.string()),
  attachments: v.array(attachment),
  autoSubmitted: v.nullable(v.picklist(['no', 'auto-generated', 'auto-replied', 'other'])),
  automatic: v.optional(described(v.boolean(), 'A program sent it, so an automatic reply is refused.')),
  messageId: v.optional(v.string()),
  references: v.optional(v.array(v.string())),
  auth: v.optional(senderAuth),
  taskId: v.optional(v.string()),
  taskState: v.optional(v.string()),
  unreadable: v.optional(described(v.string(), 'Why the mail could not be parsed. Its raw source is kept.')),
})
export type Message = v.InferOutput<typeof message>

const threadMessage = v.object({
  ...heading,
  direction: v.picklist(['received', 'sent']),
  cc: v.optional(v.string()),
  replyText: described(v.string(), 'The text without quoted history or signature.'),
  attachments: v.array(attachment),
  messageId: v.optional(v.string()),
})
export type ThreadMessage = v.InferOutput<typeof threadMessage>

export const thread = v.object({
  threadId: v.string(),
  messages: v.array(threadMessage),
  nextCursor: v.optional(v.string()),
})
export type Thread = v.InferOutput<typeof thread>
