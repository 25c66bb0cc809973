import { parseMail } from '@openagentemail/mime'
import { installed, isRoot } from '@openagentemail/testkit/peers/installed'
import { startPostfix } from '@openagentemail/testkit/peers/postfix'
import { describe, expect, test, vi } from 'vitest'
import {
  accountAt,
  disposed,
  newUser,
  offering,
  openWith,
  useDovecot,
  withQuirk,
} from '../../../test/setup.ts'

const hello = { to: 'ana@x.example', subject: 'Hello', text: 'Hello.' }

describe.runIf(installed('dovecot'))('writing', () => {
  const dovecot = useDovecot({ specialUse: { Skickat: '\\Sent', Utkast: '\\Drafts' } })

  test.runIf(installed('postfix') && isRoot())(
    'through Postfix, a draft keeps its Bcc and nobody receives it',
    async () => {
      const [me, ana, bo] = [await newUser(dovecot()), await newUser(dovecot()), await newUser(dovecot())]
      const postfix = disposed(await startPostfix({ dovecot: dovecot() }))
      const { api } = await openWith([accountAt(me.user, dovecot().port, postfix.port)])
      const draft = await api.createAccountDraft({
        ...hello,
        to: [ana.user, 'nobody@example.test'],
        bcc: bo.user,
      })
      expect(draft.folder).toBe('Utkast')
      expect((await api.getAccountMessage({ mailbox: 'Utkast', uid: draft.uid })).bcc).toBe(bo.user)

      const sent = await api.sendAccountMessage({ draft_uid: draft.uid })
      expect(sent).toMatchObject({
        accepted: [ana.user, bo.user],
        rejected: ['nobody@example.test'],
        saved_to_sent: true,
      })
      for (const recipient of [ana, bo]) {
        expect((await recipient.api.waitForAccountMessage({})).message).toMatchObject({
          messageId: sent.messageId,
          bcc: null,
        })
      }
      expect(await api.getAccountMessage({ mailbox: 'Skickat', uid: 1 })).toMatchObject({
        messageId: sent.messageId,
        bcc: bo.user,
        flags: ['\\Seen'],
      })
      expect(await me.contents('Utkast')).toEqual([])
      await expect(api.sendAccountMessage({ ...hello, to: 'nobody@example.test' })).rejects.toThrow(
        /Nothing was sent.*550/,
      )
    },
  )

  test('the copy is the mail that was sent, with its Bcc', async () => {
    const { api, relay, contents } = await newUser(dovecot())
    await api.sendAccountMessage({ ...hello, bcc: 'bo@x.example' })
    const [{ to, raw }] = relay.accepted
    expect(to).toEqual(['ana@x.example', 'bo@x.example'])
    expect(String(raw)).not.toContain('bo@')
    expect(String((await contents('Skickat'))[0].source).replace('Bcc: bo@x.example\r\n', '')).toBe(
      String(raw),
    )
  })

  test('a reply finds its recipients, subject and thread, and is signed', async () => {
    const { api, put, relay, user } = await newUser(dovecot())
    const headers = {
      'Message-ID': '<b@x.example>',
      References: '<a@x.example>',
      'Reply-To': 'desk@x.example',
    }
    const reply_to_uid = await put({ to: `${user}, bo@x.example`, subject: 'Re: Quote', headers })
    await api.updateAccountSettings({ from_name: 'Front desk', signature: 'R&D <team>' })
    expect(await api.createAccountDraft({ reply_to_uid, text: 'Yes.' })).toMatchObject({
      to: ['desk@x.example'],
      subject: 'Re: Quote',
    })
    await api.sendAccountMessage({ reply_to_uid, reply_all: true, text: 'Yes.', html: '<body>Yes.</body>' })
    await api.sendAccountMessage({ ...hello, include_signature: false })
    expect(await parseMail(relay.accepted[0].raw)).toMatchObject({
      from: [{ name: 'Front desk', address: user }],
      cc: [{ address: 'bo@x.example' }],
      inReplyTo: '<b@x.example>',
      references: ['<a@x.example>', '<b@x.example>'],
      plainPart: expect.stringContaining('Yes.\n\n-- \nR&D <team>'),
      html: expect.stringContaining('R&#38;D &#60;team&#62;</p></body>'),
    })
    expect((await parseMail(relay.accepted[1].raw)).text).toBe('Hello.\n')
  })

  test.each([
    [{ attachments: [{ filename: 'a', content_base64: 'not base64 !!!' }] }, 'is not base64'],
    [{ text: undefined }, 'text, html or both'],
    [{ to: 'Ana' }, 'has no address'],
    [{ to: '' }, 'no recipient'],
    [{ to: undefined }, 'to: is required'],
    [{ subject: undefined }, 'subject: is required'],
    [{ draft_uid: 1 }, 'sent as it is'],
  ])('%o is refused, and nothing is sent', async (input, message) => {
    const { api, relay } = await newUser(dovecot())
    await expect(api.sendAccountMessage({ ...hello, ...input })).rejects.toThrow(message)
    expect(relay.accepted).toEqual([])
  })

  test('a server that goes silent after the message leaves the outcome unknown', async () => {
    const { api, relay } = await newUser(dovecot(), { smtp: { dataReplies: ['close'] } })
    await expect(api.sendAccountMessage(hello)).rejects.toMatchObject({ code: 'send_outcome_unknown' })
    expect(relay.accepted).toHaveLength(1)
  })

  test('a copy that cannot be saved is a warning, and a draft that cannot is an error', async () => {
    const mail = { defaultFrom: 'me@example.test', sentFolder: 'Gone', draftsFolder: 'Gone' }
    const { api } = await newUser(dovecot(), { account: { mail } })
    expect(await api.sendAccountMessage(hello)).toMatchObject({
      saved_to_sent: false,
      warning: expect.stringContaining('was sent, but no copy'),
    })
    await expect(api.createAccountDraft(hello)).rejects.toMatchObject({ code: 'unknown_folder' })
  })

  test('closing lets a send that is under way keep its copy, however slow its SMTP server', async () => {
    const { accounts, api, relay, contents } = await newUser(dovecot(), { smtp: { dataDelayMs: 5500 } })
    void api.sendAccountMessage(hello)
    await vi.waitFor(() => expect(relay.accepted).toHaveLength(1), { timeout: 30_000, interval: 10 })
    await accounts.close()
    expect(await contents('Skickat')).toHaveLength(1)
  })

  test('Gmail is left to file its own copy', async () => {
    const { port } = await withQuirk(dovecot(), { reply: offering('X-GM-EXT-1') })
    const { api, contents } = await newUser(dovecot(), { imapPort: port })
    expect((await api.sendAccountMessage(hello)).saved_to_sent).toBe(true)
    expect(await contents('Skickat')).toEqual([])
  })
})
