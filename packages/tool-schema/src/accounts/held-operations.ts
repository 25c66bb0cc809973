import * as v from 'valibot'
import { described, line, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { attachmentInfo, heldStatus, nullableText, optional, sendResult, strings } from './shapes.ts'

const access = { needs: 'admin' } as const
const id = described(line(1, 100), 'The held_id that send_message gave.')
const digest = described(line(1, 100), 'Of the message as you read it. Any other gives draft_changed.')
const example = { id: 'held_1', digest: 'sha256:0' }

const heldMail = v.object({
  id: v.string(),
  status: heldStatus,
  client: v.string(),
  account: v.string(),
  folder: v.string(),
  uid: v.number(),
  messageId: v.string(),
  subject: v.string(),
  recipients: strings,
  reason: described(v.string(), 'Why it was held, or rejected.'),
  heldAt: time,
})
export type HeldAccountMail = v.InferOutput<typeof heldMail>

const wholeHeldMail = v.object({
  ...heldMail.entries,
  digest: described(v.string(), 'SHA-256 of the draft’s bytes.'),
  from: nullableText,
  to: nullableText,
  cc: nullableText,
  bcc: nullableText,
  replyTo: nullableText,
  text: v.string(),
  html: described(nullableText, 'Read it as well as text: they can differ.'),
  attachments: v.array(attachmentInfo),
  source: v.string(),
})
export type WholeHeldAccountMail = v.InferOutput<typeof wholeHeldMail>

const listHeldAccountMail = defineOperation({
  name: 'listHeldAccountMail',
  description: 'Mail from account clients that waits for approval, oldest first.',
  route: { method: 'GET', path: '/v1/accounts/held' },
  input: v.strictObject({}),
  output: v.object({ held: v.array(heldMail) }),
  example: {},
  access,
  tier: 'read',
})

const getHeldAccountMail = defineOperation({
  name: 'getHeldAccountMail',
  description: 'A held mail exactly as it is in Drafts, with the digest that approving or editing it needs.',
  route: { method: 'GET', path: '/v1/accounts/held/:id' },
  input: v.strictObject({ id }),
  output: wholeHeldMail,
  example: { id: example.id },
  access,
  tier: 'read',
})

const editHeldAccountMail = defineOperation({
  name: 'editHeldAccountMail',
  description: 'Changes a held mail. It keeps its attachments, stays held and gets a new digest.',
  route: { method: 'PATCH', path: '/v1/accounts/held/:id' },
  input: v.strictObject({
    id,
    digest,
    to: optional(v.string(), 'Addresses, with commas between them, like cc and bcc.'),
    cc: v.optional(v.string()),
    bcc: v.optional(v.string()),
    subject: v.optional(v.string()),
    text: optional(v.string(), 'Replaces the whole body, its HTML too.'),
  }),
  output: wholeHeldMail,
  example: { ...example, subject: 'Hello' },
  access,
  tier: 'critical',
})

const approveHeldAccountMail = defineOperation({
  name: 'approveHeldAccountMail',
  description: 'Sends a held mail, if it is still the one with this digest and its client’s lists allow it.',
  route: { method: 'POST', path: '/v1/accounts/held/:id/approve' },
  input: v.strictObject({ id, digest }),
  output: sendResult,
  example,
  access,
  tier: 'critical',
})

const rejectHeldAccountMail = defineOperation({
  name: 'rejectHeldAccountMail',
  description: 'Refuses a held mail, and moves its draft to Trash if it can.',
  route: { method: 'POST', path: '/v1/accounts/held/:id/reject' },
  input: v.strictObject({ id, reason: optional(line(0, 1000), 'For the agent.') }),
  output: heldMail,
  example: { id: example.id },
  access,
  tier: 'critical',
})

export const heldOperations = [
  listHeldAccountMail,
  getHeldAccountMail,
  editHeldAccountMail,
  approveHeldAccountMail,
  rejectHeldAccountMail,
] as const
