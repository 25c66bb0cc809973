import { expect, test } from 'vitest'
import { replaceHeader } from './replace-header.ts'
import { replyTo } from './reply.ts'

const [me, ana, bo] = ['me', 'ana', 'bo'].map((name) => ({ address: `${name}@x.example` }))
const own = [me.address]
const original = {
  from: [ana],
  to: [me, bo],
  cc: [ana, bo],
  replyTo: [],
  subject: 'RE: Aw: Quote',
  messageId: '<b@x>',
  inReplyTo: '<a@x>',
  references: [],
}

test('a reply goes to the author, in the thread', () => {
  expect(replyTo(original, { own })).toEqual({
    to: [ana],
    cc: [],
    subject: 'Re: Quote',
    inReplyTo: '<b@x>',
    references: ['<a@x>', '<b@x>'],
  })
})

test('a reply to all names everyone else once', () => {
  expect(replyTo(original, { own, all: true })).toMatchObject({ to: [ana], cc: [bo] })
})

test('a reply to one’s own mail goes to its recipients, unless it has a Reply-To', () => {
  const mine = { ...original, from: [me], to: [bo] }
  expect(replyTo(mine, { own }).to).toEqual([bo])
  expect(replyTo({ ...mine, replyTo: [ana] }, { own }).to).toEqual([ana])
})

test.each(['\r\n', '\n'])('a folded or repeated header goes, and the body stays (%j)', (end) => {
  const mail = (...lines) => Buffer.from(lines.join(end))
  const raw = mail('BCC: a@x,', ' b@x', 'Subject: é', 'bcc : c@x', '', 'Bcc: in the body')
  expect(replaceHeader(raw, 'Bcc')).toEqual(mail('Subject: é', '', 'Bcc: in the body'))
})
