import { setTimeout as sleep } from 'node:timers/promises'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startPostfix } from '@openagentemail/testkit/peers/postfix'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startServer } from '@openagentemail/testkit/server'
import { describe, expect, test, vi } from 'vitest'

const ANA = 'ana@customer.test'
const UNLIMITED = { SEND_RATE_LIMIT: 0, REST_RATE_PER_MIN: 0 }
const eventually = (check) => vi.waitFor(check, { timeout: 180_000, interval: 200 })

async function allSent({ client }) {
  const items = []
  let cursor
  do {
    const page = await client.listSent({ limit: 100, cursor })
    items.push(...page.items)
    cursor = page.nextCursor
  } while (cursor)
  return items
}

test('a slow relay holds up no caller, and a kill -9 while it has the mail leaves one copy, marked unknown', async () => {
  await using relay = await startSmtpPeer({ dataReplies: ['silence'] })
  await using server = await startServer({ env: { SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port } })
  const { client, address } = await server.identity()
  const send = () =>
    client.sendMessage({ from: address, to: ANA, subject: 'Quote', text: '12', idempotencyKey: 'quote' })
  const sent = await send()
  await eventually(() => expect(relay.accepted).toHaveLength(1))
  expect((await client.getSent({ id: sent.id })).recipients).toMatchObject([{ status: 'queued' }])

  await server.stop('SIGKILL')
  await server.start()
  expect(await send()).toEqual(sent)
  await eventually(async () =>
    expect((await client.getSent({ id: sent.id })).recipients).toMatchObject([{ status: 'unknown' }]),
  )
  expect(relay.accepted).toHaveLength(1)
})

test('a relay that hangs does not keep the server from stopping', async () => {
  await using relay = await startSmtpPeer({ dataReplies: ['silence'] })
  await using server = await startServer({ env: { SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port } })
  const { client, address } = await server.identity()
  await client.sendMessage({ from: address, to: ANA, subject: 'Quote', text: '12' })
  await eventually(() => expect(relay.accepted).toHaveLength(1))
  expect(await server.stop()).toBe(0)
})

describe.skipIf(!installed('dovecot', 'postfix'))('through Postfix', () => {
  async function startWorld(postfixOptions = {}) {
    const dovecot = await startDovecot({
      users: { [ANA]: 'ana-password', 'relay@customer.test': 'relay-password' },
    })
    const server = await startServer({ env: UNLIMITED })
    const routes = { 'agents.test': server.smtpPort, ...postfixOptions.routes }
    const postfix = await startPostfix({ dovecot, routes })
    await server.stop()
    const login = { SMTP_USER: 'relay@customer.test', SMTP_PASS: 'relay-password' }
    await server.start({ ...login, SMTP_PORT: postfix.startTlsPort, NODE_EXTRA_CA_CERTS: dovecot.caFile })
    return {
      server,
      postfix,
      qa: await server.identity(),
      async arrived() {
        const imap = await dovecot.connect(ANA)
        const { exists } = await imap.mailboxOpen('INBOX')
        const mails = exists ? await imap.fetchAll('1:*', { source: true, envelope: true }) : []
        await imap.logout()
        return mails
      },
      async [Symbol.asyncDispose]() {
        for (const peer of [server, postfix, dovecot]) await peer[Symbol.asyncDispose]()
      },
    }
  }

  test('a real bounce comes back, and is linked to its send', async () => {
    await using far = await startSmtpPeer({ recipientReplies: { 'gone@far.test': '550 5.1.1 No such user' } })
    await using world = await startWorld({ routes: { 'far.test': far.port } })
    const { client, address } = world.qa
    const { id } = await client.sendMessage({
      from: address,
      to: ['gone@far.test', ANA],
      subject: 'Quote',
      text: '12',
    })
    expect(await client.waitForMessage({ address })).toMatchObject({ automatic: true, source: 'external' })
    await eventually(async () =>
      expect((await client.getSent({ id })).recipients).toMatchObject([
        { status: 'bounced', response: expect.stringContaining('No such user') },
        { status: 'sent' },
      ]),
    )
  })

  test('1,000 sends, with the relay stopped and the server killed part-way, arrive once each', {
    timeout: 400_000,
  }, async () => {
    await using world = await startWorld()
    const { server, postfix, qa } = world
    const faults = {
      250: () => postfix.stop(),
      400: () => postfix.start(),
      700: () => server.stop('SIGKILL').then(() => server.start()),
    }
    let next = 0
    async function sendSome() {
      for (let number = next++; number < 1000; number = next++) {
        await faults[number]?.()
        const mail = {
          from: qa.address,
          to: ANA,
          subject: `Mail ${number}`,
          text: '',
          idempotencyKey: `key ${number}`,
        }
        while (
          !(await qa.client.sendMessage(mail).catch((error) => void expect(error.code).toBe('unavailable')))
        )
          await sleep(100)
      }
    }
    await Promise.all([sendSome(), sendSome(), sendSome()])

    const statusOf = ({ recipients }) => recipients[0].status
    await eventually(async () => expect((await allSent(qa)).map(statusOf)).not.toContain('queued'))
    const history = await allSent(qa)
    expect(history).toHaveLength(1000)
    // Each fault can cut off only the sends that were at their final dot.
    const certain = history.filter((item) => statusOf(item) !== 'unknown')
    expect(certain.length).toBeGreaterThanOrEqual(1000 - 2 * 4)
    expect(new Set(certain.map(statusOf))).toEqual(new Set(['sent']))

    await eventually(async () => {
      // Stopped in the middle of a delivery, Postfix repeats it, under the same queue id. One from us would get another.
      const taken = new Map(
        (await world.arrived()).map(({ source, envelope }) => [
          /with E?SMTP\w* id (\w+)/.exec(source.toString())[1],
          envelope.messageId,
        ]),
      )
      const distinct = new Set(taken.values())
      expect(certain.filter(({ messageId }) => !distinct.has(messageId))).toHaveLength(0)
      expect(taken.size).toBe(distinct.size)
    })
  })
})
