import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const OUTSIDE = 'ana@customer.example'
const send = ({ api, address }, input) =>
  api.sendMessage({ from: address, to: address, subject: 'Hi', text: 'Hello.', ...input })
const inbox = async ({ api, address }) => (await api.listMessages({ address })).messages

describe.each(engines())('$name, with no relay', (engine) => {
  const world = useCore(engine, {
    SEND_RATE_LIMIT: 5,
    EXTRA_DOMAINS: 'quiet.test',
    ALLOWED_SEND_DOMAINS: 'agents.test',
  })

  test('to, cc and bcc each get one copy, which never shows the bcc', async () => {
    const [from, to, cc, bcc] = await Promise.all([1, 2, 3, 4].map(() => world.identity()))
    const attachments = [{ filename: 'rates.csv', contentBase64: 'MSwy\r\nCg==', contentType: 'text/csv' }]
    await send(from, {
      to: [to.address, cc.address],
      cc: [cc.address],
      bcc: [bcc.address],
      replyTo: 'help@agents.test',
      attachments,
    })
    for (const { api, address } of [to, cc, bcc]) {
      const [{ id }, ...others] = await inbox({ api, address })
      expect(others).toEqual([])
      expect(await api.readMessage({ address, id })).toMatchObject({
        cc: cc.address,
        replyTo: 'help@agents.test',
        source: 'internal',
      })
      expect(Buffer.from((await api.downloadSource({ address, id })).content).toString()).not.toContain(
        bcc.address,
      )
      expect(Buffer.from((await api.downloadAttachment({ address, id, index: 0 })).content).toString()).toBe(
        '1,2\n',
      )
    }
  })

  test.each([
    [{ cc: [OUTSIDE] }, 'relay_not_configured', /SMTP_HOST/],
    [{ cc: ['nobody@agents.test'] }, 'unknown_recipient', /nobody@agents.test/],
    [{ subject: 'Hi\r\nBcc: thief@evil.example' }, 'invalid_request', /^subject/],
    [{ to: 'a@agents.test, thief@evil.example' }, 'invalid_request', /^to/],
    [{ cc: ['thief%evil.example@agents.test'] }, 'invalid_request', /^cc/],
    [{ replyTo: 'a@agents.test>\nX: y' }, 'invalid_request', /^replyTo/],
    [{ inReplyTo: '<a@b>\r\nBcc: <thief@evil.example>' }, 'invalid_request', /^inReplyTo/],
    [{ references: ['<a@b>'] }, 'invalid_request', /needs inReplyTo/],
    [{ inReplyTo: '<a@b>', references: Array(10).fill(`<${'a'.repeat(900)}@b>`) }, 'invalid_request', /8000/],
    [
      { attachments: [{ filename: 'a', contentBase64: 'not base64 !!!' }] },
      'invalid_request',
      /must be base64/,
    ],
    [{ attachments: [{ filename: 'a\r\nX: y', contentBase64: '' }] }, 'invalid_request', /one line/],
    [{ idempotencyKey: '   ' }, 'invalid_request', /^idempotencyKey/],
  ])('%j is refused, and nobody gets anything', async (input, code, message) => {
    const qa = await world.identity()
    await expect(send(qa, input)).rejects.toMatchObject({ code, message: expect.stringMatching(message) })
    expect([await inbox(qa), (await qa.api.listSent({})).items]).toEqual([[], []])
  })

  test('only identities on allowed domains send', async () => {
    await expect(send(await world.identity({ domain: 'quiet.test' }))).rejects.toMatchObject({ status: 403 })
    await expect(send({ api: world.core.admin, address: 'nobody@agents.test' })).rejects.toMatchObject({
      code: 'forbidden: from is not a known identity',
    })
  })

  test('the hourly limit holds under simultaneous sends, spares replays, and rolls on', async () => {
    const qa = await world.identity()
    const first = await send(qa, { idempotencyKey: 'first' })
    const attempts = await Promise.allSettled(Array.from({ length: 8 }, () => send(qa)))
    expect(attempts.flatMap(({ reason }) => reason ?? [])).toMatchObject(
      Array(4).fill({ code: 'rate_limited', details: { limit: 5 } }),
    )
    expect(await send(qa, { idempotencyKey: 'first' })).toEqual(first)
    world.advance(3601)
    await send(qa)
    expect(await inbox(qa)).toHaveLength(6)
  })

  test('a key belongs to one sender and one mail, for a day, across a restart', async () => {
    const [qa, other] = [await world.identity(), await world.identity()]
    const keyed = { idempotencyKey: 'k' }
    const [first, duplicate] = await Promise.allSettled([send(qa, keyed), send(qa, keyed)])
    expect(duplicate.reason).toMatchObject({
      status: 409,
      code: 'idempotency_in_flight',
      details: { retryAfterSec: 1 },
    })
    expect((await send(other, keyed)).id).not.toBe(first.value.id)

    await world.restart()
    qa.api = world.core.admin
    expect(await send(qa, keyed)).toEqual(first.value)
    await expect(send(qa, { ...keyed, text: 'Other.' })).rejects.toMatchObject({
      status: 422,
      code: 'idempotency_key_reused',
    })
    expect(await inbox(qa)).toHaveLength(1)
    world.advance(86_401)
    expect((await send(qa, keyed)).id).not.toBe(first.value.id)
  })

  test.runIf(engine.name !== 'embedded')('one key on two replicas at once sends one mail', async () => {
    const qa = await world.identity()
    const replica = await world.open()
    const results = await Promise.all(
      [qa.api, replica.admin].map((api) => send({ ...qa, api }, { idempotencyKey: 'k' })),
    )
    await replica.close()
    expect(results[0]).toEqual(results[1])
    expect(await inbox(qa)).toHaveLength(1)
  })

  test('an automatic reply is marked, and cools down for each recipient', async () => {
    const [qa, one, other] = await Promise.all([1, 2, 3].map(() => world.identity()))
    await send(qa, { to: one.address, autoReply: true })
    expect(await one.api.waitForMessage({ address: one.address })).toMatchObject({
      autoSubmitted: 'auto-replied',
    })
    await expect(send(qa, { to: [other.address, one.address], autoReply: true })).rejects.toMatchObject({
      code: 'auto_reply_cooldown',
    })
    expect(await inbox(other)).toEqual([])
    await send(qa, { to: other.address, autoReply: true })
    await send(qa, { to: one.address })
    world.advance(301)
    await send(qa, { to: one.address, autoReply: true })
    expect(await inbox(one)).toHaveLength(3)
  })

  test.each([
    [{ 'X-Autogenerated': 'Reply', 'X-Auto-Response-Suppress': 'OOF' }, 'auto_reply_refused'],
    [{ 'Auto-Submitted': 'auto-generated' }, 'auto_reply_refused'],
    [{ 'X-Auto-Response-Suppress': 'None' }, undefined],
  ])('an automatic reply to mail with %j gets %s', async (headers, code) => {
    for (const inReplyTo of ['<away@x.example>', undefined]) {
      const [qa, away] = [await world.identity(), await world.identity()]
      await world.deliver(qa.address, {
        from: away.address,
        headers: { ...headers, 'Message-ID': '<away@x.example>' },
      })
      expect(
        (await send(qa, { to: away.address, autoReply: true, inReplyTo }).catch((error) => error)).code,
      ).toBe(code)
    }
  })
})

describe.each(engines())('$name, with a relay', (engine) => {
  const settings = { ALWAYS_BCC: 'archive@vault.example', SMTP_HOST: '127.0.0.1' }
  const script = {
    recipientReplies: {
      'gone@customer.example': '550 5.1.1 No such user',
      'busy@customer.example': [451],
      'full@customer.example': 452,
    },
  }
  let relay
  beforeAll(async () => {
    relay = await startSmtpPeer(script)
    settings.SMTP_PORT = relay.port
  })
  afterAll(() => relay[Symbol.asyncDispose]())
  const world = useCore(engine, settings)

  const fates = async (id) => (await world.core.admin.getSent({ id })).recipients.map(({ status }) => status)
  const expectFates = (id, statuses) =>
    vi.waitFor(async () => expect(await fates(id)).toEqual(statuses), 30_000)
  const copiesOf = ({ messageId }, peer = relay) => peer.accepted.filter(({ raw }) => raw.includes(messageId))

  test('each recipient has its own fate, and only the deferred one is tried again', async () => {
    const qa = await world.identity()
    const sent = await send(qa, {
      to: [qa.address, OUTSIDE, 'gone@customer.example'],
      bcc: ['busy@customer.example'],
    })
    await expectFates(sent.id, ['sent', 'sent', 'failed', 'sent'])
    expect(copiesOf(sent).map(({ to }) => to)).toEqual([
      [OUTSIDE, 'archive@vault.example'],
      ['busy@customer.example'],
    ])
    const history = await qa.api.getSent({ id: sent.id })
    expect(history.recipients[2].response).toContain('No such user')
    expect(JSON.stringify(history) + copiesOf(sent)[0].raw).not.toMatch(/archive@|X-OA-Mail-Stamp|^Bcc/im)
  })

  test('mail that nobody took reads as failed', async () => {
    const { id } = await send(await world.identity(), { to: 'gone@customer.example' })
    await expectFates(id, ['failed'])
    expect(await world.core.admin.getSent({ id })).toMatchObject({ result: 'failed', error: 'smtp_error' })
  })

  test('after four days of deferrals it gives up', async () => {
    const { id } = await send(await world.identity(), { to: 'full@customer.example' })
    await vi.waitFor(
      async () => expect((await world.core.admin.getSent({ id })).recipients[0].response).toMatch(/^452/),
      30_000,
    )
    expect(await fates(id)).toEqual(['queued'])
    world.advance(4 * 86_400 + 1)
    await expectFates(id, ['failed'])
  })

  test('a bounce is linked only in the sender’s own inbox', async () => {
    const [qa, other] = [await world.identity(), await world.identity()]
    const sent = await send(qa, { to: [OUTSIDE, 'bo@customer.example'] })
    await expectFates(sent.id, ['sent', 'sent'])
    const report = `From: MAILER-DAEMON@customer.example
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; customer.example

Final-Recipient: rfc822; ANA@customer.example
Action: failed
Status: 5.2.2
Diagnostic-Code: smtp; 552 Mailbox full
--b
Content-Type: text/rfc822-headers

Message-ID: ${sent.messageId}
--b--
`
    await world.deliver(other.address, Buffer.from(report))
    expect(await fates(sent.id)).toEqual(['sent', 'sent'])
    await world.deliver(qa.address, Buffer.from(report))
    expect(await fates(sent.id)).toEqual(['bounced', 'sent'])
  })

  test('a relay that goes silent after the data leaves the outcome unknown, and gets no second copy', async () => {
    await using silent = await startSmtpPeer({ dataReplies: ['close'] })
    await world.restart({ SMTP_PORT: silent.port })
    const qa = await world.identity()
    const sent = await send(qa, { to: OUTSIDE })
    await expectFates(sent.id, ['unknown'])
    world.advance(86_400)
    await world.restart({ SMTP_PORT: silent.port })
    await expectFates((await send({ ...qa, api: world.core.admin }, { to: OUTSIDE })).id, ['sent'])
    expect(copiesOf(sent, silent)).toHaveLength(1)
  })
})
