import { parseMail, readAttachments } from '@openagentemail/mime'
import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test } from 'vitest'
import { newUser, uidsOf, useDovecot } from '../../../test/setup.ts'

const attachment = { filename: 'map.png', content: Buffer.from([0, 255, 13, 10, 128]) }
const to = 'ana@x.example'

describe.runIf(installed('dovecot'))('mail by uid', () => {
  const dovecot = useDovecot({ specialUse: { Sent: '\\Sent', Drafts: '\\Drafts' } })

  test('a forward, its draft and a reference carry files byte for byte', async () => {
    const { api, put, relay } = await newUser(dovecot())
    const uid = await put({ subject: 'Rates', text: 'See the map.', attachment })
    await api.sendAccountMessage({ to, forward_uid: uid })
    await api.sendAccountMessage({ draft_uid: (await api.createAccountDraft({ to, forward_uid: uid })).uid })
    await api.sendAccountMessage({ to, subject: 'Map', text: 'Here.', attachments_from: [{ uid, index: 0 }] })
    expect(relay.accepted).toHaveLength(3)
    for (const { raw } of relay.accepted) {
      const files = await readAttachments(raw)
      expect(files.map(({ filename, content }) => ({ filename, content: Buffer.from(content) }))).toEqual([
        attachment,
      ])
    }
    expect(await parseMail(relay.accepted[0].raw)).toMatchObject({
      subject: 'Fwd: Rates',
      inReplyTo: null,
      text: expect.stringContaining('See the map.'),
    })
  })

  test('a draft that is asked for twice at once goes once, and one that failed can go later', async () => {
    const { api, relay } = await newUser(dovecot(), { smtp: { senderReplies: [550], dataDelayMs: 200 } })
    const { uid: draft_uid } = await api.createAccountDraft({ to, subject: 'Once', text: 'Hello.' })
    await expect(api.sendAccountMessage({ draft_uid })).rejects.toThrow('550')
    const twice = await Promise.allSettled([1, 2].map(() => api.sendAccountMessage({ draft_uid })))
    expect(relay.accepted).toHaveLength(1)
    expect(twice.map(({ reason }) => reason?.code)).toEqual([undefined, 'draft_changed'])
  })

  test('a reply quotes, and replyText leaves the quote out', async () => {
    const { api, put } = await newUser(dovecot())
    const reply_to_uid = await put({ text: 'Is it ready?' })
    await api.sendAccountMessage({ reply_to_uid, html: '<p>Yes.</p>', include_quote: true })
    const sent = await api.getAccountMessage({ mailbox: 'Sent', uid: 1 })
    expect(sent).toMatchObject({ replyText: 'Yes.', bodyText: expect.stringContaining('> Is it ready?') })
  })

  test('search filters by attachment', async () => {
    const { api, put } = await newUser(dovecot())
    const [plain, withFile] = [await put({ html: '<p>Hi</p>' }), await put({ attachment })]
    expect(uidsOf(await api.searchAccountMessages({ has_attachment: true }))).toEqual([withFile])
    expect(uidsOf(await api.searchAccountMessages({ has_attachment: false, mailbox: '*' }))).toEqual([plain])
  })
})
