import * as v from 'valibot'
import { cursor, described, integer } from '../fields.ts'
import { attachmentPage } from '../messages/attachment-page.ts'
import { defineOperation } from '../operation.ts'
import {
  account,
  attachmentInfo,
  folder,
  folderOrInbox,
  nullableText,
  oneOrMore,
  optional,
  strings,
  summary,
  uid,
  wholeMessage,
} from './shapes.ts'

const reading = { access: { needs: 'accounts', capability: 'read' }, tier: 'read' } as const

const paging = { limit: v.optional(integer(1, 200), 25), cursor: v.optional(cursor) }
const notice = optional(v.string(), 'Present when the result may be incomplete: why.')

const pageOffset = optional(integer(0, 1_000_000_000), 'The nextOffset of the page before.')

const page = v.object({
  mailbox: v.string(),
  account: v.string(),
  count: described(v.number(), 'Rows in this page.'),
  total: described(v.number(), 'Matches over all pages.'),
  messages: v.array(summary),
  nextCursor: optional(v.string(), 'Pass it as cursor for the next page.'),
  notice,
})

/** A long page keeps every row, and its later rows are brief. */
const briefRows = { messages: v.array(v.partial(summary, ['messageId', 'inReplyTo'])) }

const day = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d{2}-\d{2}$/, 'must be a date as YYYY-MM-DD'),
  v.check((date) => Boolean(new Date(date).toJSON()?.startsWith(date)), 'must be a date that exists'),
)

/** mcp-mail's clients pass a list here. It is shown as a string, because some models refuse `anyOf`. */
const folderOrList = v.pipe(
  v.custom<string | string[]>((value) => v.is(oneOrMore, value), 'must be a folder’s path'),
  v.metadata({ type: 'string' }),
)

const matching = {
  from: optional(v.string(), 'Part of the sender’s name or address.'),
  to: optional(v.string(), 'Part of a recipient’s name or address.'),
  subject: optional(v.string(), 'Part of the subject.'),
}

const listAccountFolders = defineOperation({
  name: 'listAccountFolders',
  description: 'An account’s folders. specialUse marks the inbox, Sent, Drafts, Trash and the like.',
  route: { method: 'GET', path: '/v1/accounts/folders' },
  input: v.object({ account }),
  output: v.array(
    v.object({
      path: v.string(),
      name: v.string(),
      delimiter: nullableText,
      flags: strings,
      specialUse: v.optional(v.string()),
      subscribed: v.boolean(),
      listed: v.boolean(),
    }),
  ),
  example: {},
  ...reading,
  tool: { name: 'list_folders', title: 'List folders' },
})

const listAccountMessages = defineOperation({
  name: 'listAccountMessages',
  description: 'The newest messages in a folder, with previews. Read one with get_message.',
  route: { method: 'GET', path: '/v1/accounts/messages' },
  input: v.object({ mailbox: folder, ...paging, unread_only: v.optional(v.boolean()), account }),
  output: page,
  example: { mailbox: 'INBOX' },
  ...reading,
  tool: { name: 'list_messages', title: 'List messages', untrusted: true, results: briefRows },
})

const searchAccountMessages = defineOperation({
  name: 'searchAccountMessages',
  description: 'Messages that meet all the criteria given, newest first, in one folder or several.',
  route: { method: 'POST', path: '/v1/accounts/messages/search' },
  input: v.object({
    mailbox: v.optional(described(folderOrList, 'A folder’s path, or * for every folder.'), 'INBOX'),
    mailboxes: optional(v.pipe(strings, v.minLength(1)), 'Several folders, in place of mailbox.'),
    ...matching,
    body: optional(v.string(), 'Part of the body.'),
    since: optional(day, 'Arrived on or after this day.'),
    before: optional(day, 'Arrived before this day.'),
    unread: optional(v.boolean(), 'false: only read messages.'),
    flagged: optional(v.boolean(), 'false: only messages without the flag.'),
    has_attachment: optional(v.boolean(), 'false: only messages without one.'),
    ...paging,
    account,
  }),
  output: page,
  example: { subject: 'invoice' },
  ...reading,
  tool: { name: 'search_messages', title: 'Search messages', untrusted: true, results: briefRows },
})

const getAccountMessage = defineOperation({
  name: 'getAccountMessage',
  description: 'One message with its bodies, attachment list and verification codes. It stays unread.',
  route: { method: 'GET', path: '/v1/accounts/messages/:uid' },
  input: v.object({
    mailbox: folder,
    uid,
    raw: optional(v.boolean(), 'Gives the source, in pages, in place of the bodies.'),
    offset: pageOffset,
    account,
  }),
  output: wholeMessage,
  example: { mailbox: 'INBOX', uid: 1 },
  ...reading,
  tool: {
    name: 'get_message',
    title: 'Read a message',
    untrusted: true,
    arguments: {
      part: optional(v.picklist(['bodyText', 'bodyHtml', 'replyText']), 'To read on in a body that was cut.'),
      offset: optional(integer(0, 1_000_000_000), 'Where in that body, or the source, to go on.'),
    },
  },
})

const getAccountAttachment = defineOperation({
  name: 'getAccountAttachment',
  description:
    'One attachment, by the index that get_message gives. To read it, pass read: true. Otherwise it comes whole, ' +
    'as base64. To send it on, use attachments_from instead.',
  route: { method: 'GET', path: '/v1/accounts/messages/:uid/attachments/:index' },
  input: v.object({
    mailbox: folder,
    uid,
    index: integer(0, 100_000),
    read: optional(
      v.boolean(),
      'Gives a PDF, DOCX, XLSX, CSV, HTML, ICS, mail or text file as pages of text, and an image as an image.',
    ),
    offset: pageOffset,
    account,
  }),
  output: v.object({
    ...attachmentInfo.entries,
    content_base64: optional(v.string(), 'Without read.'),
    page: optional(attachmentPage, 'With read.'),
  }),
  example: { mailbox: 'INBOX', uid: 1, index: 0 },
  ...reading,
  tool: {
    name: 'get_attachment',
    title: 'Get an attachment',
    untrusted: true,
    arguments: {
      offset: optional(integer(0, 1_000_000_000), 'The first byte to give. With read: the last nextOffset.'),
      length: optional(
        integer(1, 1_000_000_000),
        'How many bytes to give. A model can take about 15000 at a time.',
      ),
    },
  },
})

const getAccountThread = defineOperation({
  name: 'getAccountThread',
  description:
    'The conversation that a message belongs to, from its folder, INBOX and Sent: oldest first, the last 50 at most.',
  route: { method: 'GET', path: '/v1/accounts/thread' },
  input: v.object({
    uid: v.optional(uid),
    message_id: optional(v.string(), 'A Message-ID, in place of uid.'),
    mailbox: folderOrInbox,
    include_bodies: optional(v.boolean(), 'Adds bodyText to each message.'),
    account,
  }),
  output: v.object({
    account: v.string(),
    count: v.number(),
    messages: v.array(v.object({ ...summary.entries, bodyText: v.optional(nullableText) })),
    notice,
  }),
  example: { uid: 1 },
  ...reading,
  tool: { name: 'get_thread', title: 'Read a conversation', untrusted: true },
})

const listAccountThreads = defineOperation({
  name: 'listAccountThreads',
  description: 'A folder’s newest messages grouped into conversations, the latest first.',
  route: { method: 'GET', path: '/v1/accounts/threads' },
  input: v.object({
    mailbox: folderOrInbox,
    limit: v.optional(described(integer(1, 500), 'How many of the newest messages to group.'), 50),
    account,
  }),
  output: v.object({
    mailbox: v.string(),
    account: v.string(),
    count: v.number(),
    threads: v.array(
      v.object({
        subject: nullableText,
        count: v.number(),
        last_date: nullableText,
        participants: strings,
        messages: v.array(summary),
      }),
    ),
  }),
  example: {},
  ...reading,
  tool: { name: 'list_threads', title: 'List conversations', untrusted: true },
})

const waitForAccountMessage = defineOperation({
  name: 'waitForAccountMessage',
  description:
    'Waits for a message and returns it with its verification codes and links in otp. Gives the newest unread match ' +
    'that arrived during the call or in the 5 minutes before, and that no earlier wait gave you. On timed_out, call again.',
  route: { method: 'POST', path: '/v1/accounts/messages/wait' },
  input: v.object({
    mailbox: folderOrInbox,
    ...matching,
    after_uid: optional(
      integer(0, 4_294_967_294),
      'Gives the oldest match after this uid instead, read or not.',
    ),
    timeout_sec: v.optional(described(integer(0, 600), 'The server may allow less.'), 50),
    account,
  }),
  output: v.object({ account: v.string(), timed_out: v.boolean(), message: v.nullable(wholeMessage) }),
  example: { subject: 'verify', timeout_sec: 1 },
  ...reading,
  tool: { name: 'wait_for_message', title: 'Wait for a message', untrusted: true, idempotent: false },
})

export const readingOperations = [
  listAccountFolders,
  listAccountMessages,
  searchAccountMessages,
  getAccountMessage,
  getAccountAttachment,
  getAccountThread,
  listAccountThreads,
  waitForAccountMessage,
] as const
