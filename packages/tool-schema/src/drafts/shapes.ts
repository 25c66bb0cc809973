import * as v from 'valibot'
import { described, time } from '../fields.ts'

export const draftStatuses = ['draft', 'scheduled', 'held', 'rejected', 'failed', 'discarded'] as const
export type DraftStatus = (typeof draftStatuses)[number]

export const draftStatus = described(v.picklist(draftStatuses), 'held: it waits for the owner’s approval.')

/** Mail that has not been sent. */
export const draft = v.object({
  id: described(v.string(), 'It keeps this id once it is sent.'),
  status: draftStatus,
  notice: v.string(),
  revision: described(v.number(), 'Goes up with every change.'),
  from: v.string(),
  to: v.array(v.string()),
  cc: v.array(v.string()),
  bcc: v.array(v.string()),
  replyTo: v.optional(v.string()),
  subject: v.string(),
  messageId: v.string(),
  attachments: v.array(
    v.object({
      index: v.number(),
      filename: v.string(),
      contentType: v.optional(v.string()),
      size: v.number(),
    }),
  ),
  sendAt: v.optional(time),
  reason: v.optional(described(v.string(), 'Why it was held, rejected or failed.')),
  updatedAt: time,
})
export type Draft = v.InferOutput<typeof draft>

export const wholeDraft = v.object({
  ...draft.entries,
  fromName: v.optional(v.string()),
  text: described(v.string(), 'The plain body as it will be sent, with any quote.'),
  html: v.optional(
    described(v.string(), 'The HTML body as it will be sent. It can say more than text does.'),
  ),
  writtenText: described(v.string(), 'text without the quote: what an edit replaces.'),
  writtenHtml: v.optional(v.string()),
  inReplyTo: v.optional(v.string()),
  references: v.optional(v.array(v.string())),
  autoReply: v.boolean(),
})
export type WholeDraft = v.InferOutput<typeof wholeDraft>

/** What became of a call that sends, saves or decides on a mail. */
export const sendResult = v.object({
  queued: described(v.boolean(), 'false: it has not been sent.'),
  messageId: v.string(),
  id: v.string(),
  status: v.optional(draftStatus),
  revision: v.optional(v.number()),
  notice: v.optional(v.string()),
})
export type SendResult = v.InferOutput<typeof sendResult>
