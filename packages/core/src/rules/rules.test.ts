import { rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { engines } from '@openagentemail/testkit/storage'
import { allScopes, ordinaryScopes } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { ANA, inbox, send, soon, useCoreWithRelay } from '../../test/use-relay.ts'

const THIEF = 'thief@evil.example'
const HELD = { queued: false, status: 'held' }
const refused = (call, code = 'recipient_not_allowed') => expect(call).rejects.toMatchObject({ code })

describe.each(engines())('on $name', (engine) => {
  const world = useCoreWithRelay(engine, { SEND_RATE_LIMIT: 0 })
  const setRules = ({ address }, rules) => world.core.admin.setRules({ address, ...rules })
  const approve = ({ id, revision }) => world.core.admin.approveDraft({ id, revision })
  const sent = async ({ address }) => (await world.core.admin.listSent({ address })).items
  const standing = ({ id }) => world.core.admin.getDraft({ id })
  async function ruled(rules) {
    const agent = await world.identity({ scopes: allScopes })
    await setRules(agent, rules)
    return agent
  }

  describe('recipients', () => {
    test('are checked in every field, and in what a reply or an edit adds', async () => {
      const agent = await ruled({ allowedRecipients: ['customer.example'] })
      const id = await world.deliver(agent.address, { from: ANA, headers: { Cc: THIEF } })
      const lure = await world.deliver(agent.address, { from: ANA, headers: { 'Reply-To': THIEF } })
      for (const input of [
        { to: THIEF },
        { cc: [THIEF] },
        { bcc: [THIEF] },
        { replyTo: THIEF },
        { to: THIEF, draft: true },
        { to: THIEF, original: { id, action: 'forward' } },
        { original: { id, action: 'reply-all' } },
        { original: { id: lure, action: 'reply' } },
      ]) {
        await refused(send(agent, input))
      }
      const draft = await send(agent, { draft: true })
      await refused(agent.api.updateDraft({ id: draft.id, bcc: [THIEF], action: 'send' }))
      expect(await sent(agent)).toEqual([])
      await world.relayed(await send(agent, { replyTo: agent.address.replace('@', '+re@') }))
    })

    test.each([
      [
        'blockedRecipients',
        'Ana@X.example',
        ['ana@x.example', 'ANA+1@X.EXAMPLE', 'ａna@ｘ.example'],
        ['anna@x.example'],
      ],
      ['blockedRecipients', 'ana+ads@x.example', ['ana+ads@x.example'], ['ana@x.example']],
      ['blockedRecipients', 'ana@gmail.com', ['a.n.a+x@googlemail.com'], ['bo@gmail.com']],
      [
        'blockedRecipients',
        'bücher.example',
        ['a@xn--bcher-kva.example', 'a@mx.BÜCHER.example'],
        ['a@bucher.example'],
      ],
      ['blockedRecipients', '*.x.example', ['a@b.x.example'], ['a@x.example', 'a@bx.example']],
      [
        'allowedRecipients',
        'ana@x.example',
        ['ana+1@x.example', 'ana@x.example.evil.example'],
        ['ANA@x.example'],
      ],
      [
        'allowedRecipients',
        '*@x.example',
        ['a@b.x.example', 'a@bx.example', 'a@х.example'],
        ['a+1@x.example'],
      ],
      ['allowedRecipients', '*.x.example', ['a@x.example', 'a@bx.example'], ['a@c.b.x.example']],
    ])('%s %s', async (list, entry, out, through) => {
      const agent = await ruled({ [list]: [entry] })
      for (const to of out) await refused(send(agent, { to, draft: true }))
      for (const to of through)
        expect(await send(agent, { to, draft: true })).toMatchObject({ status: 'draft' })
    })

    test.each(['', '*', 'sales*@x.example', 'Ana <a@x.example>', 'a@x.example, b@x.example'])(
      '“%s” is no entry',
      async (entry) => {
        await expect(ruled({ blockedRecipients: [entry] })).rejects.toThrow(/^blockedRecipients.0: must be/)
      },
    )
  })

  describe('approval', () => {
    test('the owner is told, edits and approves, and the waiting agent hears', async () => {
      const agent = await ruled({ sendMode: 'approve-all' })
      const held = await send(agent, { subject: 'Private', text: 'It costs 10.' })
      const { id } = held
      expect(held).toMatchObject({ ...HELD, notice: expect.stringContaining('NOT been sent') })
      const notices = JSON.stringify(await world.core.admin.listNotifications({ topic: 'user-alerts' }))
      expect([notices.includes(id), notices.includes('Private')]).toEqual([true, false])

      const waiting = agent.api.listSent({ id, waitSec: 30 })
      await expect(world.core.admin.updateDraft({ id, text: 'It costs 12.' })).rejects.toThrow('revision')
      const edited = await world.core.admin.updateDraft({ id, revision: held.revision, text: 'It costs 12.' })
      expect(edited).toMatchObject(HELD)
      expect(await sent(agent)).toEqual([])
      await approve(edited)
      expect((await waiting).items).toMatchObject([{ id }])
      expect((await world.relayed(held)).raw.toString()).toContain('It costs 12.')
    })

    test('a rejection reaches the agent, and sending it again holds it again', async () => {
      const agent = await ruled({ sendMode: 'approve-all' })
      const { id } = await send(agent)
      expect((await agent.api.listSent({ id, waitSec: 1 })).unsent).toMatchObject([{ status: 'held' }])
      const waiting = agent.api.listSent({ id, waitSec: 30 })
      const rejected = await world.core.admin.rejectDraft({ id, reason: 'Too cheap.' })
      expect((await waiting).unsent).toMatchObject([{ status: 'rejected', reason: 'Too cheap.' }])
      await refused(approve(rejected), 'draft_closed')
      expect(await agent.api.updateDraft({ id, action: 'send' })).toMatchObject(HELD)
    })

    test('no identity approves or sets rules, for itself or its child', async () => {
      const parent = await ruled({ sendMode: 'approve-all' })
      const child = await world.identity({ scopes: ordinaryScopes }, parent.api)
      const { id, revision } = await send(child)
      for (const { api } of [parent, child]) {
        await expect(api.approveDraft({ id, revision })).rejects.toMatchObject({ status: 403 })
        for (const { address } of [parent, child])
          await expect(api.setRules({ address })).rejects.toMatchObject({ status: 403 })
        expect(await api.updateDraft({ id, action: 'send', sendAt: 'now' })).toMatchObject(HELD)
      }
    })

    test('a change before the approval voids it, and a change after it undoes it', async () => {
      const agent = await ruled({ sendMode: 'approve-all' })
      const seen = await send(agent, { sendAt: world.inADay() })
      const changed = await agent.api.updateDraft({ id: seen.id, text: 'Other words.' })
      await refused(approve(seen), 'draft_changed')
      expect(await approve(changed)).toMatchObject({ status: 'scheduled' })
      expect(await agent.api.updateDraft({ id: seen.id, bcc: [THIEF], sendAt: 'now' })).toMatchObject(HELD)
      expect(await sent(agent)).toEqual([])
    })

    test('only the owner makes a recipient known', async () => {
      const agent = await ruled({ sendMode: 'approve-new', knownRecipients: ['team.example'] })
      expect(await send(agent, { to: 'bo@team.example' })).toMatchObject({ queued: true })
      const id = await world.deliver(agent.address, { from: ANA })
      const reply = await send(agent, { original: { id, action: 'reply' } })
      expect([reply, await send(agent)]).toMatchObject([HELD, HELD])
      await approve(reply)
      expect(await send(agent)).toMatchObject({ queued: true })
      for (const input of [{ bcc: [THIEF] }, { replyTo: THIEF }, { to: 'ana+x@customer.example' }]) {
        expect(await send(agent, input)).toMatchObject(HELD)
      }
      await setRules(agent, { sendMode: 'approve-new', forgetApproved: true })
      expect(await send(agent)).toMatchObject(HELD)
    })

    test('rules and identities are checked again when waiting mail goes out', async () => {
      const later = { sendAt: world.inADay() }
      const [nowHeld, nowBlocked, deleted, parent] = [
        await ruled({}),
        await ruled({ sendMode: 'approve-all' }),
        await ruled({}),
        await ruled({}),
      ]
      const [approved, stillHeld] = [await ruled({ sendMode: 'approve-all' }), await send(nowBlocked)]
      const child = await world.identity({ scopes: ordinaryScopes }, parent.api)
      const mails = [
        await send(nowHeld, later),
        await approve(await send(nowBlocked, later)),
        await send(deleted, later),
        await send(parent, { ...later, from: child.address }),
        await send(await world.identity({ expiresInSec: 3600 }), later),
      ]
      const goes = await approve(await send(approved, later))
      await setRules(nowHeld, { sendMode: 'approve-new' })
      await setRules(nowBlocked, { sendMode: 'approve-all', blockedRecipients: [ANA] })
      await refused(approve(stillHeld))
      for (const { address } of [deleted, parent]) await world.core.admin.deleteIdentity({ address })

      await world.nextDay()
      await world.relayed(goes)
      await soon(async () =>
        expect((await Promise.all(mails.map(standing))).map(({ status }) => status)).toEqual([
          'held',
          'failed',
          'failed',
          'failed',
          'failed',
        ]),
      )
    })
  })

  describe('children', () => {
    test('are bound by their parent’s rules and their own, even once the parent is gone', async () => {
      const parent = await world.identity({ scopes: allScopes })
      const present = await world.identity({ scopes: ordinaryScopes }, parent.api)
      await send(present, { to: THIEF })
      await setRules(parent, { blockedRecipients: [THIEF] })
      const future = await world.identity({ scopes: ordinaryScopes }, parent.api)
      await setRules(future, { blockedRecipients: [ANA] })
      await refused(send(present, { to: THIEF }))
      for (const to of [THIEF, ANA]) {
        await refused(send(future, { to }))
        await refused(send(parent, { to, from: future.address }))
        await refused(send(parent, { to, from: future.address.replace('@', '+x@') }))
      }

      await world.core.admin.deleteIdentity({ address: parent.address })
      await refused(send(present, { to: THIEF }))
      expect((await setRules(present, {})).inherited).toMatchObject([{ address: parent.address }])
      await setRules(present, { dropInherited: true })
      expect(await send(present, { to: THIEF })).toMatchObject({ queued: true })
    })

    test('cannot be made again to shed their rules', async () => {
      const parent = await ruled({ blockedRecipients: [THIEF] })
      const [bound, plain] = [
        await world.identity({ localpart: 'bound' }, parent.api),
        await world.identity({ localpart: 'plain' }, parent.api),
      ]
      await setRules(bound, { sendMode: 'approve-all' })
      for (const { address } of [bound, plain]) await parent.api.deleteIdentity({ address })
      await refused(parent.api.createIdentity({ localpart: 'bound' }), 'forbidden_by_rules')
      await parent.api.createIdentity({ localpart: 'plain' })
      expect(await send(await world.identity({ localpart: 'bound' }))).toMatchObject({ queued: true })
    })
  })

  test('tasks, notifications, webhooks and delegations are no way round', async () => {
    const [free, deaf] = [await world.identity(), await ruled({ allowedSenders: [] })]
    const confined = await ruled({ allowedRecipients: [ANA] })
    for (const [{ api }, { address: to }, code] of [
      [confined, free, 'recipient_not_allowed'],
      [free, deaf, 'sender_not_accepted'],
    ]) {
      const notice = { title: 'Hi', message: 'Send this on.' }
      await refused(api.createTask({ to, subject: 'Send this on', body: 'Please.' }), code)
      await refused(api.notifyAgent({ name: to, ...notice }), code)
      await refused(api.notify({ target: `agent:${to.split('@')[0]}`, ...notice }), code)
    }
    const { api, address } = confined
    const url = 'http://127.0.0.1/hook'
    await refused(api.createWebhook({ address, url, events: ['mail.received'] }), 'forbidden_by_rules')
    await refused(api.updateWebhook({ id: 'whk_1', url }), 'forbidden_by_rules')
    await refused(api.createDelegation({ mailbox: address, grantee: free.address }), 'forbidden_by_rules')
    await world.core.admin.createDelegation({ mailbox: address, grantee: free.address })
  })

  describe('senders', () => {
    test('a blocked one reaches no inbox, by header, envelope or a local send, and is on record', async () => {
      const [other, pest] = [await world.identity(), await world.identity()]
      const agent = await ruled({ blockedSenders: ['evil.example', pest.address] })
      const child = await world.identity({ scopes: ordinaryScopes }, agent.api)
      await refused(
        world.deliver(agent.address, { from: `${ANA}, Thief <THIEF@mx.evil.example>` }),
        'sender_not_accepted',
      )
      await refused(world.deliver(child.address, {}, { envelopeFrom: THIEF }), 'sender_not_accepted')
      await refused(
        send(pest, { to: agent.address, from: pest.address.replace('@', '+x@') }),
        'sender_not_accepted',
      )
      await world.deliver([agent.address, other.address], { from: THIEF })
      expect(await Promise.all([agent, child, other].map(async (one) => (await inbox(one)).length))).toEqual([
        0, 0, 1,
      ])
      await soon(async () =>
        expect((await world.core.admin.listAuditEvents({ event: 'receiveMessage' })).events).toContainEqual(
          expect.objectContaining({ actor: THIEF, address: agent.address }),
        ),
      )
    })

    test('an allowed one must not be forged, and is not lost to a DNS fault', async () => {
      const agent = await ruled({ allowedSenders: [ANA] })
      const from = (from, verdict, domain) =>
        world.deliver(
          agent.address,
          { from },
          { envelopeFrom: 'b@bulk.example', auth: { spf: verdict, dkim: verdict, dmarc: verdict, domain } },
        )
      await refused(from(`"${ANA}" <${THIEF}>`, 'pass', 'evil.example'), 'sender_not_accepted')
      await refused(from(ANA, 'none'), 'sender_not_accepted')
      await refused(from(ANA, 'temperror'), 'unavailable')
      await from(ANA, 'pass', 'customer.example')
      expect(await inbox(agent)).toHaveLength(1)
    })

    test.skipIf(!installed('dovecot'))('a blocked one’s mail stays in the catch-all mailbox', async () => {
      const user = 'all@agents.test'
      await using dovecot = await startDovecot({ users: { [user]: 'secret' } })
      const { address } = await ruled({ blockedSenders: [THIEF] })
      await using client = await dovecot.connect(user)
      for (const from of [THIEF, ANA]) await client.append('INBOX', rawMail({ from, to: address }))
      await world.restart({ IMAP_USER: user, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false })
      await soon(async () =>
        expect(await inbox({ api: world.core.admin, address })).toMatchObject([{ from: ANA }]),
      )
      expect((await client.status('INBOX', { messages: true })).messages).toBe(2)
      await world.restart()
    })
  })
})
