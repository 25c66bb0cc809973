import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '@openagentemail/client'
import { subjectOf } from '../delivery.ts'
import { checked, PARKING_MS, pending } from '../timing.ts'
import { type Case, calling, isFull, operationNamed } from './case.ts'
import { type Fixture, newestOf, OPENING, type Size } from './fixture.ts'

const inbox = ({ owner, size }: Fixture): { address: string; limit: Size['page'] } => ({
  address: owner.address,
  limit: size.page,
})

function note({ owner, peer, serial, text }: Fixture): Record<'from' | 'to' | 'subject' | 'text', string> {
  return { from: owner.address, to: peer.address, subject: subjectOf(serial()), text }
}

async function discard(id: string, { owner }: Fixture): Promise<true> {
  await owner.client.updateDraft({ id, action: 'discard' })
  return true
}

async function draft(f: Fixture): Promise<{ id: string }> {
  return { id: (await f.owner.client.sendMessage({ ...note(f), draft: true })).id }
}

async function arrived({ messageId }: { messageId: string }, { peer }: Fixture, files = 0): Promise<boolean> {
  const got = await newestOf(peer)
  return got.messageId === messageId && got.text.includes(OPENING) && got.attachments.length === files
}

async function delivered(f: Fixture): Promise<{ address: string; id: string }> {
  await f.deliver(f.mail(f.owner.address))
  return { address: f.owner.address, id: (await newestOf(f.owner)).id }
}

const wait = operationNamed('waitForMessage')

export const MAIL_CASES: Case[] = [
  calling(
    'list',
    'owner',
    'listMessages',
    inbox,
    async (out, f) =>
      isFull(out, out.messages, f.size.messages, f) && out.messages[0]?.id === (await newestOf(f.owner)).id,
  ),
  calling(
    'list, unread',
    'owner',
    'listMessages',
    (f) => ({ ...inbox(f), unread: true }),
    (out, f) => isFull(out, out.messages, f.size.messages, f) && out.messages.every(({ seen }) => !seen),
  ),
  calling(
    'list, by label',
    'owner',
    'listMessages',
    (f) => ({ ...inbox(f), label: 'kept' }),
    ({ messages }, f) => messages.map(({ id }) => id).join() === f.letter.id,
  ),
  calling('list, as a delegate', 'peer', 'listMessages', inbox, (out, f) =>
    isFull(out, out.messages, f.size.messages, f),
  ),
  calling(
    'search, a rare word',
    'owner',
    'listMessages',
    (f) => ({ ...inbox(f), q: 'Stocktaking' }),
    ({ messages }, f) => messages.map(({ id }) => id).join() === f.letter.id,
  ),
  calling(
    'search, a common Russian word',
    'owner',
    'listMessages',
    (f) => ({ ...inbox(f), q: 'подтверждения' }),
    (out, f) =>
      isFull(out, out.messages, f.size.messages >> 3, f) &&
      out.messages.every(({ snippet }) => snippet.includes('подтверждения')),
  ),
  calling(
    'read',
    'owner',
    'readMessage',
    (f) => f.letter,
    ({ id, text }, f) => id === f.letter.id && text.includes(OPENING),
  ),
  calling(
    'read, new varied mail',
    'owner',
    'readMessage',
    delivered,
    ({ id, otp }, _, input) => id === input.id && otp.codes.length > 0,
  ),
  calling(
    'source, download',
    'owner',
    'downloadSource',
    (f) => f.letter,
    ({ content }, f) => content.length > f.file.length,
  ),
  calling(
    'source, a page',
    'owner',
    'readAttachment',
    (f) => ({ ...f.letter, raw: true }),
    ({ text }) => text?.includes('Subject: Letter'),
  ),
  calling(
    'attachment, download',
    'owner',
    'downloadAttachment',
    (f) => ({ ...f.letter, index: 0 }),
    ({ content }, f) => f.file.equals(content),
  ),
  calling(
    'attachment, a page',
    'owner',
    'readAttachment',
    (f) => ({ ...f.letter, index: 0 }),
    ({ text }) => text?.includes(OPENING),
  ),
  calling(
    'thread',
    'owner',
    'readThread',
    (f) => ({ ...inbox(f), threadId: f.threadId }),
    (out, f) =>
      isFull(out, out.messages, f.size.thread, f) &&
      out.messages.every(({ replyText }) => replyText.includes('is done')),
  ),
  calling(
    'seen',
    'owner',
    'markSeen',
    async (f) => {
      await f.owner.client.markSeen({ ...f.letter, seen: false })
      return { ...f.letter, seen: true }
    },
    ({ seen }) => seen,
  ),
  calling(
    'label',
    'owner',
    'labelMessage',
    async (f) => {
      await f.owner.client.labelMessage({ ...f.letter, remove: ['due'] })
      return { ...f.letter, add: ['due'] }
    },
    ({ labels }) => labels.includes('due'),
  ),
  calling(
    'delete',
    'owner',
    'deleteMessage',
    delivered,
    async (_, f, { id }) => (await newestOf(f.owner)).id !== id,
  ),
  calling(
    'wait, mail is there',
    'owner',
    'waitForMessage',
    async (f) => {
      const mail = f.mail(f.owner.address)
      await f.deliver(mail)
      return { address: mail.to, subjectContains: mail.subject, timeoutSec: 10 }
    },
    ({ subject, otp }, _, input) => subject.includes(input.subjectContains) && otp.codes.length > 0,
  ),
  {
    name: 'wait, from SMTP to the waiter',
    caller: 'owner',
    operation: wait,
    async sample(f, call) {
      const mail = f.mail(f.owner.address)
      const parked = pending(call(wait, { address: mail.to, subjectContains: mail.subject, timeoutSec: 10 }))
      await sleep(PARKING_MS)
      return checked(
        () => f.deliver(mail).then(() => parked),
        (got) => assert.equal((got as Message).otp.codes[0], mail.code),
      )
    },
  },
  calling('send', 'owner', 'sendMessage', note, (out, f) => arrived(out, f)),
  calling(
    'send, with a file',
    'owner',
    'sendMessage',
    (f) => ({
      ...note(f),
      attachments: [{ filename: 'stock.txt', contentBase64: f.file.toString('base64') }],
    }),
    (out, f) => arrived(out, f, 1),
  ),
  calling(
    'reply',
    'owner',
    'sendMessage',
    (f) => ({ from: f.owner.address, text: f.text, original: { id: f.letter.id, action: 'reply' } }),
    (out, f) => arrived(out, f),
  ),
  calling(
    'forward',
    'owner',
    'sendMessage',
    (f) => ({ ...note(f), original: { id: f.letter.id, action: 'forward' } }),
    (out, f) => arrived(out, f, 1),
  ),
  calling('sent, list', 'owner', 'listSent', inbox, (out, f) => isFull(out, out.items, f.size.records, f)),
  calling(
    'sent, read',
    'owner',
    'readSent',
    async (f) => ({ address: f.owner.address, id: (await f.owner.client.sendMessage(note(f))).id }),
    ({ text }) => text.includes(OPENING),
  ),
  calling(
    'draft, save',
    'owner',
    'sendMessage',
    (f) => ({ ...note(f), draft: true }),
    ({ id, status }, f) => status === 'draft' && discard(id, f),
  ),
  calling('draft, list', 'owner', 'listDrafts', inbox, (out, f) =>
    isFull(out, out.drafts, f.size.records, f),
  ),
  calling(
    'draft, read',
    'owner',
    'getDraft',
    draft,
    ({ text }, f, { id }) => text.includes(OPENING) && discard(id, f),
  ),
  calling(
    'draft, change',
    'owner',
    'updateDraft',
    async (f) => ({ ...(await draft(f)), action: 'save', subject: 'Changed' }),
    async ({ id }, f) => (await f.owner.client.getDraft({ id })).subject === 'Changed' && discard(id, f),
  ),
  calling(
    'draft, send',
    'owner',
    'updateDraft',
    async (f) => ({ ...(await draft(f)), action: 'send' }),
    (out, f) => arrived(out, f),
  ),
]
