import * as v from 'valibot'
import { address, cursor, described, file, integer, pageSize, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { addresses, body, sendId as id, sendAt, subject } from '../sending/fields.ts'
import { draft, draftStatus, sendResult, wholeDraft } from './shapes.ts'

const EXAMPLE_ID = 'snd_5f0c2b7e9a1d4c3b8e6f7a90'
const revision = described(
  integer(1, 2 ** 31 - 1),
  'The revision that you saw. If it has changed since, nothing happens.',
)
const index = integer(0, 9999)

const listDrafts = defineOperation({
  name: 'listDrafts',
  description: 'List mail that has not been sent, newest first. With status held, what waits for approval.',
  route: { method: 'GET', path: '/v1/drafts' },
  input: v.strictObject({
    address: v.optional(described(address, 'The sender. By default you, or for an admin key everyone.')),
    status: v.optional(draftStatus),
    limit: pageSize,
    cursor: v.optional(cursor),
  }),
  output: v.object({ drafts: v.array(draft), nextCursor: v.nullable(v.string()) }),
  example: { address: 'qa@agents.test', status: 'held' },
  access: { needs: 'messages:send', mailbox: { field: 'address', reach: 'children' } },
  tier: 'read',
})

const getDraft = defineOperation({
  name: 'getDraft',
  description: 'An unsent mail, exactly as it would be sent.',
  route: { method: 'GET', path: '/v1/drafts/:id' },
  input: v.strictObject({ id }),
  output: wholeDraft,
  example: { id: EXAMPLE_ID },
  access: { needs: 'messages:send' },
  tier: 'read',
})

const downloadDraftAttachment = defineOperation({
  name: 'downloadDraftAttachment',
  description: 'The bytes of a file on an unsent mail.',
  route: { method: 'GET', path: '/v1/drafts/:id/attachments/:index' },
  input: v.strictObject({ id, index }),
  output: file,
  example: { id: EXAMPLE_ID, index: 0 },
  access: { needs: 'messages:send' },
  tier: 'read',
})

const updateDraft = defineOperation({
  name: 'updateDraft',
  description:
    'Change, send or discard mail that has not been sent. Fields left out stay as they are. A change undoes ' +
    'the owner’s approval.',
  route: { method: 'PATCH', path: '/v1/drafts/:id' },
  input: v.strictObject({
    id,
    action: v.optional(
      described(v.picklist(['send', 'save', 'discard']), 'save makes it a plain draft again.'),
    ),
    to: v.optional(v.pipe(addresses, v.minLength(1, 'must hold an address'))),
    cc: v.optional(addresses),
    bcc: v.optional(addresses),
    replyTo: v.optional(v.nullable(address)),
    subject: v.optional(subject),
    text: v.optional(described(body, 'Any quote stays. Without html, it drops the old html.')),
    html: v.optional(body),
    removeAttachments: v.optional(described(v.pipe(v.array(index), v.maxLength(2000)), 'By index.')),
    sendAt: v.optional(sendAt),
    revision: v.optional(revision),
  }),
  output: sendResult,
  example: { id: EXAMPLE_ID, text: 'The build passed, at last.' },
  access: { needs: 'messages:send' },
  tier: 'contained',
  tool: { name: 'mail_update_draft', title: 'Change, send or discard a draft', omit: ['replyTo'] },
})

const approveDraft = defineOperation({
  name: 'approveDraft',
  description: 'Approve a held mail, as it was at this revision. It goes now, or at its sendAt.',
  route: { method: 'POST', path: '/v1/drafts/:id/approve' },
  input: v.strictObject({ id, revision }),
  output: sendResult,
  example: { id: EXAMPLE_ID, revision: 1 },
  access: { needs: 'admin' },
  tier: 'critical',
})

const rejectDraft = defineOperation({
  name: 'rejectDraft',
  description: 'Reject a held or scheduled mail. The agent is told the reason.',
  route: { method: 'POST', path: '/v1/drafts/:id/reject' },
  input: v.strictObject({ id, reason: v.optional(text(0, 1000)) }),
  output: sendResult,
  example: { id: EXAMPLE_ID, reason: 'Quote the list price.' },
  access: { needs: 'admin' },
  tier: 'critical',
})

export const draftOperations = [
  listDrafts,
  getDraft,
  downloadDraftAttachment,
  updateDraft,
  approveDraft,
  rejectDraft,
] as const
