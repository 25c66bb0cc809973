import * as v from 'valibot'
import { described } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { account, folder, nullableText, optional, strings, uid } from './shapes.ts'

const access = { needs: 'accounts', capability: 'organize' } as const

const targets = {
  uid: v.optional(uid),
  uids: optional(
    v.pipe(v.array(uid), v.minLength(1), v.maxLength(500, 'must hold at most 500 uids')),
    'Several messages, in place of uid. If one does not exist, nothing changes.',
  ),
}
const done = {
  success: v.boolean(),
  uid: described(v.number(), 'The first of uids.'),
  uids: v.array(v.number()),
}

const flags = v.array(
  v.pipe(
    v.string(),
    v.check(
      (flag) => /^(?:\\(?:seen|answered|flagged|deleted|draft)|[!#$&'+-[^-z|~]+)$/i.test(flag),
      'must be \\Seen, \\Answered, \\Flagged, \\Deleted, \\Draft or one ASCII word',
    ),
  ),
)

const markAccountMessages = defineOperation({
  name: 'markAccountMessages',
  description: 'Marks one message or several as read or unread.',
  route: { method: 'POST', path: '/v1/accounts/messages/mark' },
  input: v.object({ mailbox: folder, ...targets, read: v.boolean(), account }),
  output: v.object({ ...done, mailbox: v.string(), read: v.boolean() }),
  example: { mailbox: 'INBOX', uid: 1, read: true },
  access,
  tier: 'minimal',
  tool: { name: 'mark_read', title: 'Mark read or unread', idempotent: true },
})

const flagAccountMessages = defineOperation({
  name: 'flagAccountMessages',
  description: 'Adds and removes flags, such as \\Flagged, or keywords on one message or several.',
  route: { method: 'POST', path: '/v1/accounts/messages/flags' },
  input: v.object({
    mailbox: folder,
    ...targets,
    add: v.optional(flags),
    remove: v.optional(flags),
    account,
  }),
  output: v.object({ ...done, mailbox: v.string(), flags: described(strings, 'Those that uid now has.') }),
  example: { mailbox: 'INBOX', uid: 1, add: ['\\Flagged'] },
  access,
  tier: 'minimal',
  tool: { name: 'set_flags', title: 'Set flags', idempotent: true },
})

const moveAccountMessages = defineOperation({
  name: 'moveAccountMessages',
  description: 'Moves one message or several to a folder that exists. They get new uids there.',
  route: { method: 'POST', path: '/v1/accounts/messages/move' },
  input: v.object({ source_mailbox: folder, ...targets, destination_mailbox: folder, account }),
  output: v.object({ ...done, from: v.string(), to: v.string() }),
  example: { source_mailbox: 'INBOX', uid: 1, destination_mailbox: 'Archive' },
  access,
  tier: 'contained',
  tool: { name: 'move_message', title: 'Move messages' },
})

const deleteAccountMessages = defineOperation({
  name: 'deleteAccountMessages',
  description: 'Moves one message or several to Trash or, with permanent, deletes them for good.',
  route: { method: 'POST', path: '/v1/accounts/messages/delete' },
  input: v.object({
    mailbox: folder,
    ...targets,
    permanent: v.optional(described(v.boolean(), 'Cannot be undone.'), false),
    account,
  }),
  output: v.object({ ...done, mailbox: v.string(), permanent: v.boolean(), moved_to: nullableText }),
  example: { mailbox: 'INBOX', uid: 1 },
  access,
  tier: 'contained',
  tool: { name: 'delete_message', title: 'Delete messages', destructive: true },
})

export const organizingOperations = [
  markAccountMessages,
  flagAccountMessages,
  moveAccountMessages,
  deleteAccountMessages,
] as const
