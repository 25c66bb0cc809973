import { generateKeyPairSync } from 'node:crypto'
import { signDkim } from '@openagentemail/net/smtp'
import { rawMail } from '@openagentemail/testkit/mail'
import { startDns } from '@openagentemail/testkit/peers/dns'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startPostfix } from '@openagentemail/testkit/peers/postfix'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { describe, expect, test, vi } from 'vitest'

const ACCOUNT = 'all@agents.test'
const soon = (look) => vi.waitFor(look, { timeout: 120_000, interval: 50 })

/** Postfix in front of Dovecot, and the server following the catch-all over TLS. */
async function startSystem({ originalTo } = {}) {
  const dns = await startDns()
  const dovecot = await startDovecot({ users: { [ACCOUNT]: 'secret' } })
  const postfix = await startPostfix({
    dovecot,
    originalTo,
    catchAll: { domain: 'agents.test', account: ACCOUNT },
  })
  const server = await startServer({
    env: {
      DOMAIN: 'agents.test',
      MAIL_ACCOUNT: 'all',
      MAIL_PASSWORD: 'secret',
      IMAP_PORT: dovecot.tlsPort,
      SMTP_PORT: postfix.startTlsPort,
      NODE_EXTRA_CA_CERTS: dovecot.caFile,
      DNS_SERVERS: dns.address,
      REST_RATE_PER_MIN: 0,
    },
  })
  const health = async () => (await server.request('GET', '/healthz')).json()
  await soon(async () => expect(await health()).toEqual({ ok: true, catchAll: { state: 'following' } }))
  return {
    dns,
    dovecot,
    server,
    health,
    async send(to, ...raws) {
      using smtp = await openSmtp(postfix.mxPort)
      for (const raw of raws) expect(await smtp.deliver(to, raw)).toMatch(/^250/)
    },
    async subjects(address) {
      const subjects = []
      for (let since = '0'; ;) {
        const { messages, nextCursor } = await server.admin.listMessages({ address, since, limit: 200 })
        if (messages.length === 0) return subjects
        subjects.push(...messages.map(({ subject }) => subject))
        since = nextCursor
      }
    },
    async stored() {
      await using client = await dovecot.connect(ACCOUNT)
      return (await client.status('INBOX', { messages: true })).messages
    },
    async [Symbol.asyncDispose]() {
      for (const part of [server, postfix, dovecot, dns]) await part[Symbol.asyncDispose]()
    },
  }
}

async function doctor({ env }) {
  const { checks } = JSON.parse((await runCli(env, 'doctor', '--json')).stdout)
  return Object.fromEntries(checks.map(({ name, ...check }) => [name, check]))
}

describe.skipIf(!installed('dovecot', 'postfix'))('behind Postfix and Dovecot', { timeout: 300_000 }, () => {
  test.each([true, false])(
    'the envelope decides whose mail it is (X-Original-To: %s)',
    async (originalTo) => {
      await using system = await startSystem({ originalTo })
      const [qa, victim] = [await system.server.identity(), await system.server.identity()]
      const headers = { 'Delivered-To': victim.address, 'X-Original-To': victim.address }
      await system.send(
        qa.address.replace('@', '+shop@'),
        rawMail({ subject: 'forged', to: victim.address, headers }),
        rawMail({ subject: 'bcc', to: 'undisclosed-recipients:;' }),
        rawMail({ subject: 'list', to: 'list@shop.example', headers: { 'List-Id': '<list.shop.example>' } }),
      )
      await soon(async () =>
        expect((await system.subjects(qa.address)).sort()).toEqual(['bcc', 'forged', 'list']),
      )
      expect(await system.subjects(victim.address)).toEqual([])

      expect(await doctor(system.server)).toMatchObject({
        'Catch-all mailbox': { status: 'pass' },
        Relay: { status: 'pass' },
        'Round trip': { status: 'pass' },
        'Round trip as Bcc': originalTo
          ? { status: 'pass' }
          : { status: 'fail', remedy: expect.stringContaining('flags=O') },
      })
      await soon(async () => expect(await system.stored()).toBe(3))
      expect((await system.server.admin.listIdentities({})).identities).toHaveLength(2)
    },
  )

  test('a wait for a domain gets the signed mail, and not the forgery', async () => {
    await using system = await startSystem()
    const { address, client } = await system.server.identity()
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
    const key = {
      domain: 'shop.example',
      selector: 's',
      privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    }
    const TXT = [`v=DKIM1; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`]
    system.dns.zone['s._domainkey.shop.example'] = { TXT }
    const headers = { 'Authentication-Results': 'mx.peer.test; dkim=pass header.d=shop.example' }
    await system.send(address, rawMail({ subject: 'forged', headers }))
    await client.waitForMessage({ address, afterId: '0' })
    await system.send(address, await signDkim(rawMail({ subject: 'real', to: address }), key))
    const { subject, auth } = await client.waitForMessage({
      address,
      afterId: '0',
      fromDomain: 'shop.example',
    })
    expect([subject, auth.dkim]).toEqual(['real', 'pass'])
  })

  test('1,000 mails outlast a stop of Dovecot and kill -9, with none lost or doubled', async () => {
    await using system = await startSystem()
    const { server, dovecot } = system
    const { address } = await server.identity()
    const subjects = Array.from({ length: 1000 }, (_, n) => `mail ${n}`)
    const append = async (from, to) => {
      await using client = await dovecot.connect(ACCOUNT)
      // With no Message-ID, only the follower's own records can prevent a second copy.
      for (const subject of subjects.slice(from, to))
        await client.append('INBOX', rawMail({ to: address, subject, headers: { 'Message-ID': null } }))
    }
    // A wait returns at the commit of one batch, so what follows it strikes while the next is under way.
    const reaches = (n) =>
      server.admin.waitForMessage({ address, afterId: '0', subjectContains: `mail ${n}`, timeoutSec: 60 })

    await server.stop('SIGKILL')
    await append(0, 500)
    await server.start()
    await reaches(0)
    await server.stop('SIGKILL')
    await append(500, 900)
    await server.start()
    await reaches(500)
    await dovecot.stop()
    await soon(async () =>
      expect(await system.health()).toMatchObject({ ok: true, catchAll: { state: 'failing' } }),
    )
    expect((await doctor(server))['Catch-all mailbox']).toMatchObject({
      status: 'fail',
      remedy: expect.stringContaining('IMAP_HOST'),
    })
    await dovecot.start()
    await append(900, 1000)
    await reaches(999)
    expect(await system.subjects(address)).toEqual(subjects)
  })
})
