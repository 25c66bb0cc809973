import { parseMail } from '@openagentemail/mime'
import { memoryRecords } from '@openagentemail/policy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test } from 'vitest'
import { newUser, openWith, uidsOf, useDovecot } from '../../../test/setup.ts'

const hello = { to: 'ana@x.example', subject: 'Hello', text: 'Hello.' }
const refused = (call, code) => expect(call).rejects.toMatchObject({ code })

describe.runIf(installed('dovecot'))('the owner’s rules', () => {
  const dovecot = useDovecot({ specialUse: { Sent: '\\Sent', Drafts: '\\Drafts', Trash: '\\Trash' } })

  async function bound(rules, { dashboard = true, ...options } = {}) {
    const notices = []
    const notifyOwner = dashboard ? async (notice) => notices.push(notice) : undefined
    const user = await newUser(dovecot(), { notifyOwner, ...options })
    const { accounts, api } = user
    const token = await accounts.clients.add('bot', { preset: 'full', rules })
    const clientOf = (its) => accounts.as(accounts.clients.authenticate(its))
    const approve = async (id) =>
      api.approveHeldAccountMail({ id, digest: (await api.getHeldAccountMail({ id })).digest })
    return { ...user, notices, bot: clientOf(token), clientOf, approve }
  }

  test('held mail goes once, as the owner read it, and wakes the agent', async () => {
    const { bot, api, relay, notices, contents } = await bound({ sendMode: 'approve-all' })
    const held = await bot.sendAccountMessage({ ...hello, bcc: 'bo@x.example' })
    expect(held).toMatchObject({
      sent: false,
      accepted: [],
      notice: expect.stringContaining('NOT been sent'),
    })
    expect(relay.accepted).toEqual([])
    expect(notices).toHaveLength(1)
    expect(JSON.stringify(notices)).not.toMatch(/Hello|ana@/)
    const id = held.held_id
    const { digest, bcc, source } = await api.getHeldAccountMail({ id })
    expect(bcc).toBe('bo@x.example')
    for (const call of [
      () => bot.approveHeldAccountMail({ id, digest }),
      () => bot.editHeldAccountMail({ id, digest }),
      () => bot.rejectHeldAccountMail({ id }),
      () => bot.listHeldAccountMail({}),
    ])
      await refused(call(), 'forbidden: insufficient_scope')

    const outcome = bot.sendAccountMessage({ held_id: id, wait_sec: 30 })
    const twice = await Promise.allSettled([1, 2].map(() => api.approveHeldAccountMail({ id, digest })))
    expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
    expect(await outcome).toMatchObject({ sent: true, accepted: ['ana@x.example', 'bo@x.example'] })
    expect(relay.accepted).toHaveLength(1)
    const undated = (raw) =>
      String(raw)
        .split('\r\n')
        .filter((line) => !/^(Date|Bcc):/.test(line))
        .sort()
    expect(undated(relay.accepted[0].raw)).toEqual(undated(source))
    expect(await contents('Drafts')).toEqual([])
  })

  test('without a dashboard the person sends it from Drafts', async () => {
    const { bot, relay, contents } = await bound({ sendMode: 'approve-all' }, { dashboard: false })
    const held = await bot.sendAccountMessage(hello)
    expect(held.notice).toMatch(/NOT been sent.*in Drafts.*person, who sends it/)
    expect(held.held_id).toBeUndefined()
    expect(await bot.sendAccountMessage({ draft_uid: 1 })).toMatchObject({ sent: false })
    expect(await contents('Drafts')).toHaveLength(1)
    expect(relay.accepted).toEqual([])
  })

  test('a recipient is new until mail to it is approved, which outlasts a restart', async () => {
    const { bot, approve, relay, folder, accounts } = await bound({
      sendMode: 'approve-new',
      knownRecipients: ['team.example'],
    })
    expect((await bot.sendAccountMessage({ ...hello, to: 'a@team.example' })).accepted).toHaveLength(1)
    await approve((await bot.sendAccountMessage(hello)).held_id)
    const { accounts: again } = await openWith(undefined, {}, folder)
    const later = again.as(again.clients.authenticate(await accounts.clients.rotate('bot')))
    expect((await later.sendAccountMessage(hello)).accepted).toHaveLength(1)
    for (const field of ['cc', 'bcc', 'reply_to'])
      expect(await later.sendAccountMessage({ ...hello, [field]: 'new@x.example' })).toMatchObject({
        sent: false,
      })
    expect(relay.accepted).toHaveLength(3)
  })

  test('draft_uid, a forward, flags, a move or another client send nothing that is held', async () => {
    const { bot, api, put, relay, accounts, clientOf } = await bound({ sendMode: 'approve-all' })
    const { uid } = await bot.createAccountDraft(hello)
    const { held_id } = await bot.sendAccountMessage({ draft_uid: uid })
    await bot.flagAccountMessages({ mailbox: 'Drafts', uid, add: ['$Approved'], remove: ['\\Draft'] })
    expect(await bot.sendAccountMessage({ draft_uid: uid })).toMatchObject({ sent: false, held_id })
    const free = clientOf(await accounts.clients.add('free', { preset: 'full' }))
    expect(await free.sendAccountMessage({ draft_uid: uid })).toMatchObject({ sent: false })
    await refused(free.sendAccountMessage({ held_id }), 'not_found')
    expect(await bot.sendAccountMessage({ to: hello.to, forward_uid: await put() })).toMatchObject({
      sent: false,
    })

    const { digest } = await api.getHeldAccountMail({ id: held_id })
    await bot.moveAccountMessages({ source_mailbox: 'Drafts', uid, destination_mailbox: 'Sent' })
    await bot.moveAccountMessages({ source_mailbox: 'Sent', uid: 1, destination_mailbox: 'Drafts' })
    await refused(api.approveHeldAccountMail({ id: held_id, digest }), 'draft_changed')
    expect(await bot.sendAccountMessage({ held_id })).toMatchObject({ status: 'withdrawn' })
    expect(await bot.sendAccountMessage({ draft_uid: 3 })).toMatchObject({ status: 'held' })
    expect(relay.accepted).toEqual([])
  })

  test('a draft with no Message-ID is held once, and goes under the id that the agent was told', async () => {
    const { bot, put, approve, relay, accounts, clientOf } = await bound({ sendMode: 'approve-all' })
    const draft_uid = await put(Buffer.from(`To: ${hello.to}\r\nSubject: Hello\r\n\r\nHello.\r\n`), 'Drafts')
    const { held_id, messageId } = await bot.sendAccountMessage({ draft_uid })
    const free = clientOf(await accounts.clients.add('free', { preset: 'full' }))
    for (const client of [free, bot])
      expect(await client.sendAccountMessage({ draft_uid })).toMatchObject({ sent: false, held_id })
    await approve(held_id)
    expect(relay.accepted).toHaveLength(1)
    expect(await parseMail(relay.accepted[0].raw)).toMatchObject({ messageId })
  })

  test('an approved draft that is still in Drafts is not sent again', async () => {
    const account = { mail: { defaultFrom: 'me@example.test', sentFolder: null } }
    const { bot, approve, relay } = await bound({ sendMode: 'approve-new' }, { account })
    const { uid: draft_uid } = await bot.createAccountDraft(hello)
    const { held_id } = await bot.sendAccountMessage({ draft_uid })
    await approve(held_id)
    const again = await bot.sendAccountMessage({ draft_uid })
    expect(relay.accepted).toHaveLength(1)
    expect(again).toMatchObject({ sent: true, held_id })
  })

  test('an approval whose mail has gone succeeds, though the database then fails', async () => {
    const stored = memoryRecords()
    const records = (...args) => ({
      ...stored(...args),
      edit: (change) =>
        relay.accepted.length > 0 ? Promise.reject(new Error('down')) : stored(...args).edit(change),
    })
    const { bot, approve, relay } = await bound({ sendMode: 'approve-all' }, { records })
    expect(await approve((await bot.sendAccountMessage(hello)).held_id)).toMatchObject({ sent: true })
  })

  test('a change voids an approval, and a copy of approved mail is held again', async () => {
    const { bot, api, relay, approve, put } = await bound({ sendMode: 'approve-all' })
    const attachments = [{ filename: 'a.bin', content_base64: 'AAEC' }]
    const { held_id: id, messageId } = await bot.sendAccountMessage({
      ...hello,
      html: '<p>Other</p>',
      attachments,
    })
    const { digest } = await api.getHeldAccountMail({ id })
    await api.editHeldAccountMail({ id, digest, text: 'Edited.', to: 'cy@x.example' })
    await refused(api.approveHeldAccountMail({ id, digest }), 'draft_changed')
    await approve(id)
    expect(await parseMail(relay.accepted[0].raw)).toMatchObject({
      to: [{ address: 'cy@x.example' }],
      html: null,
      attachments: [{ filename: 'a.bin', size: 3 }],
    })
    const draft_uid = await put({ to: 'eve@x.example', headers: { 'Message-ID': messageId } }, 'Drafts')
    expect(await bot.sendAccountMessage({ draft_uid })).toMatchObject({ sent: false })
    expect(relay.accepted).toHaveLength(1)
  })

  test('rejection tells the agent why, and later rules bind held mail', async () => {
    const { bot, api, accounts, approve, contents, relay } = await bound({ sendMode: 'approve-all' })
    const { held_id: id } = await bot.sendAccountMessage(hello)
    await accounts.clients.setRules('bot', { blockedRecipients: ['x.example'] })
    await refused(approve(id), 'recipient_not_allowed')
    await api.rejectHeldAccountMail({ id, reason: 'Too curt.' })
    expect((await bot.sendAccountMessage({ held_id: id })).notice).toMatch(/rejected.*Too curt/)
    expect(await contents('Trash')).toHaveLength(1)
    const { held_id } = await bot.sendAccountMessage({ ...hello, to: 'a@y.example' })
    await accounts.clients.revoke('bot')
    await refused(approve(held_id), 'forbidden_by_rules')
    expect(relay.accepted).toEqual([])
  })

  test('a blocked recipient is refused wherever it stands', async () => {
    const { bot, put, relay } = await bound({ blockedRecipients: ['eve@x.example'] })
    const eve = 'Eve <EVE+x@x.example>'
    const uid = await put({ from: hello.to, headers: { Cc: eve } })
    for (const input of [
      ...['to', 'cc', 'bcc', 'reply_to'].map((field) => ({ ...hello, [field]: `ok@x.example, ${eve}` })),
      { text: 'Yes.', reply_to_uid: uid, reply_all: true },
      { to: eve, forward_uid: uid },
    ]) {
      await refused(bot.sendAccountMessage(input), 'recipient_not_allowed')
      await refused(bot.createAccountDraft(input), 'recipient_not_allowed')
    }
    const draft_uid = await put({ to: hello.to, headers: { Bcc: eve } }, 'Drafts')
    await refused(bot.sendAccountMessage({ draft_uid }), 'recipient_not_allowed')
    expect(relay.accepted).toEqual([])
  })

  test.each([{ blockedSenders: ['bank.example'] }, { allowedSenders: ['shop.example'] }])(
    'mail hidden by %j is nowhere',
    async (rules) => {
      const { bot, api, put } = await bound(rules)
      const seen = await put({ headers: { 'Message-ID': '<a@x>' } })
      const attachment = { filename: 'a.txt', content: Buffer.from('a') }
      const secret = {
        from: 'Bank <no@bank.example>',
        to: hello.to,
        text: 'secret',
        attachment,
        headers: { References: '<a@x>' },
      }
      const uid = await put(secret)
      const mailbox = 'INBOX'
      expect(uidsOf(await api.listAccountMessages({ mailbox }))).toEqual([uid, seen])
      expect(await bot.listAccountMessages({ mailbox })).toMatchObject({
        total: 1,
        messages: [{ uid: seen }],
      })
      for (const where of [mailbox, '*'])
        expect(await bot.searchAccountMessages({ mailbox: where, body: 'secret' })).toMatchObject({
          total: 0,
        })
      expect(uidsOf(await bot.getAccountThread({ uid: seen }))).toEqual([seen])
      expect((await bot.listAccountThreads({})).threads.flatMap(uidsOf)).toEqual([seen])
      for (const wait of [{ after_uid: seen }, { from: 'bank' }])
        expect(await bot.waitForAccountMessage({ ...wait, timeout_sec: 0 })).toMatchObject({ message: null })
      const draft_uid = await put(secret, 'Drafts', ['\\Draft'])
      for (const call of [
        () => bot.getAccountMessage({ mailbox, uid, raw: true }),
        () => bot.getAccountAttachment({ mailbox, uid, index: 0 }),
        () => bot.getAccountThread({ uid }),
        () => bot.sendAccountMessage({ text: 'Hi', reply_to_uid: uid }),
        () => bot.sendAccountMessage({ to: hello.to, forward_uid: uid }),
        () => bot.sendAccountMessage({ draft_uid }),
        () => bot.createAccountDraft({ ...hello, attachments_from: [{ uid, index: 0 }] }),
        () => bot.deleteAccountMessages({ mailbox, uid }),
        () => bot.markAccountMessages({ mailbox, uid, read: true }),
      ])
        await refused(call(), 'not_found')
    },
  )

  test('the account’s own address is trusted only in Sent and Drafts', async () => {
    const { bot, put, user } = await bound({ allowedSenders: [] })
    await put({ from: user })
    await bot.sendAccountMessage({ draft_uid: (await bot.createAccountDraft(hello)).uid })
    expect((await bot.searchAccountMessages({ mailbox: '*' })).messages).toMatchObject([{ mailbox: 'Sent' }])
  })
})

describe.runIf(installed('dovecot'))('on a server that still shows an open folder’s expunged mail', () => {
  const dovecot = useDovecot({
    specialUse: { Sent: '\\Sent', Drafts: '\\Drafts', Trash: '\\Trash' },
    config: 'mail_location = mdbox:~/mdbox',
  })

  test('held mail that the person has sent from Drafts cannot be approved', async () => {
    const { accounts, api, other, relay } = await newUser(dovecot(), { notifyOwner: async () => {} })
    const token = await accounts.clients.add('bot', { preset: 'full', rules: { sendMode: 'approve-all' } })
    const { held_id: id } = await accounts.as(accounts.clients.authenticate(token)).sendAccountMessage(hello)
    const { digest, uid } = await api.getHeldAccountMail({ id })
    // These leave Drafts open on one connection, while another is the last to be used.
    await Promise.all([
      api.getAccountMessage({ mailbox: 'Drafts', uid }),
      api.listAccountMessages({ mailbox: 'INBOX' }),
    ])
    await other.mailboxOpen('Drafts')
    await other.messageMove([uid], 'Sent', { uid: true })
    await refused(api.approveHeldAccountMail({ id, digest }), 'draft_changed')
    expect(relay.accepted).toEqual([])
  })
})

test('a misspelt rule shuts clients out', async () => {
  const { accounts, write } = await openWith([])
  write('clients.json', { version: 1, clients: [{ id: 'bot', rules: { sendmode: 'approve-all' } }] })
  expect(() => accounts.clients.list()).toThrow('rules.sendmode is not a rule')
})
