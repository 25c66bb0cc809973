import { generateKeyPairSync } from 'node:crypto'
import { parseMail } from '@openagentemail/mime'
import { signDkim } from '@openagentemail/net/smtp'
import { codeMail, rawMail } from '@openagentemail/testkit/mail'
import { startDns } from '@openagentemail/testkit/peers/dns'
import { embedded } from '@openagentemail/testkit/storage'
import { dkimSign } from 'mailauth/lib/dkim/sign.js'
import { afterAll, describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { senderOf } from '../catch-all/sender.ts'
import { createResolve } from '../dns.ts'
import { silentLogger } from '../log.ts'
import { dkimRecord } from '../sending/dkim.ts'
import { readCoreSettings } from '../settings.ts'

const privateKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
})
const keyOf = (domain) => ({ domain, selector: 's', privateKey })
const published = ['shop.example', 'evil.example', 'plain.example', 'user.plain.example'].map((domain) =>
  dkimRecord(keyOf(domain)),
)
const dns = await startDns({
  'shop.example': { TXT: ['v=spf1 ip4:192.0.2.1 -all'] },
  '_dmarc.shop.example': { TXT: ['v=DMARC1; p=reject'] },
  'evil.example': { TXT: ['v=spf1 +all'] },
  ...Object.fromEntries(published.map(({ name, value }) => [name, { TXT: [value] }])),
})
afterAll(() => dns[Symbol.asyncDispose]())

const SHOP = { client: { ip: '192.0.2.1', helo: 'shop.example' }, envelopeFrom: 'bounce@shop.example' }
const STRANGER = { ...SHOP, client: { ip: '198.51.100.9', helo: 'evil.example' } }
const EVIL = { ...STRANGER, envelopeFrom: 'a@evil.example' }
const signed = (domain, fields) => signDkim(rawMail(fields), keyOf(domain))
const under = (lines, raw) => Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n`), raw])

describe('mail from an SMTP client', () => {
  const world = useCore(embedded, { DNS_SERVERS: dns.address })
  async function authOf(raw, envelope) {
    const { address, api } = await world.identity()
    return (await api.readMessage({ address, id: await world.deliver(address, raw, envelope) })).auth
  }

  test('an aligned SPF or DKIM pass proves the From domain', async () => {
    const proven = { dmarc: 'pass', domain: 'shop.example' }
    expect(await authOf(rawMail(), SHOP)).toEqual({ spf: 'pass', dkim: 'none', ...proven })
    expect(await authOf(rawMail(), { ...SHOP, envelopeFrom: '' })).toMatchObject(proven)
    expect(await authOf(await signed('shop.example'), STRANGER)).toEqual({
      spf: 'fail',
      dkim: 'pass',
      ...proven,
    })
  })

  test('passes for another domain, and verdicts that the sender wrote, prove nothing', async () => {
    const headers = { 'Authentication-Results': 'agents.test; dmarc=pass header.from=shop.example' }
    expect(await authOf(await signed('evil.example', { headers }), EVIL)).toEqual({
      spf: 'pass',
      dkim: 'pass',
      dmarc: 'fail',
    })
  })

  test('with no DMARC policy, a subdomain cannot speak for its parent', async () => {
    const from = 'a@plain.example'
    expect(await authOf(await signed('plain.example', { from }), EVIL)).toMatchObject({
      dmarc: 'none',
      domain: 'plain.example',
    })
    expect((await authOf(await signed('user.plain.example', { from }), EVIL)).domain).toBeUndefined()
  })

  test('a signed mail that was added to proves nothing', async () => {
    const raw = rawMail()
    const sign = async (more) => {
      const signatureData = [{ signingDomain: 'shop.example', selector: 's', privateKey, ...more }]
      return Buffer.concat([Buffer.from((await dkimSign(raw, { signatureData })).signatures), raw])
    }
    const [whole, partly, extra] = [
      await sign(),
      await sign({ maxBodyLength: 8 }),
      Buffer.from('Code: 111111\r\n'),
    ]
    expect((await authOf(whole, STRANGER)).domain).toBe('shop.example')
    for (const tampered of [
      Buffer.concat([whole, extra]),
      Buffer.concat([partly, extra]),
      under(['Subject: Your code is 111111'], whole),
      under(['From: ceo@shop.example'], whole),
    ])
      expect((await authOf(tampered, STRANGER)).domain).toBeUndefined()
    expect((await authOf(rawMail({ from: 'a@shop.example, b@bank.example' }), SHOP)).domain).toBeUndefined()
  })

  test('a signature over a line that no mail server would pass is not checked', async () => {
    const withLine = async (length) =>
      authOf(await signed('shop.example', { text: 'a '.repeat(length / 2) }), STRANGER)
    expect((await withLine(60_000)).dkim).toBe('pass')
    expect((await withLine(70_000)).dkim).toBe('permerror')
  })

  test('a wait for a domain passes over a newer forgery', async () => {
    const { address, api } = await world.identity()
    await world.deliver(address, codeMail('305118'), SHOP)
    await world.deliver(address, codeMail('666666'), EVIL)
    const { otp } = await api.waitForMessage({ address, fromDomain: 'shop.example', timeoutSec: 5 })
    expect(otp.codes).toEqual(['305118'])
  })

  test('silent DNS gives temperror, and the mail is kept', async () => {
    dns.silent = true
    const auth = await authOf(await signed('shop.example'), SHOP).finally(() => {
      dns.silent = false
    })
    expect(auth).toEqual({ spf: 'temperror', dkim: 'temperror', dmarc: 'temperror' })
  })
})

describe('mail from a catch-all', () => {
  const RECEIVED =
    'Received: from shop.example by mx.agents.test with ESMTP id 1; Sat, 2 Jan 2027 10:00:00 +0000'
  const results = (text) => `Authentication-Results: mx.agents.test;\r\n ${text}`
  const PASSED = results(
    'spf=pass (ok; really) smtp.mailfrom=a@shop.example; dmarc=pass header.from=shop.example',
  )
  const context = { resolve: createResolve([dns.address]), log: silentLogger }
  const authOf = async (lines, body = rawMail()) => {
    const raw = under(lines, body)
    return senderOf(context, { raw, mail: await parseMail(raw), mayLookUp: true })
  }

  test('only verdicts above the receiving server’s Received line count', async () => {
    expect(await authOf([PASSED, RECEIVED])).toEqual({
      spf: 'pass',
      dkim: 'none',
      dmarc: 'pass',
      domain: 'shop.example',
    })
    expect(await authOf([RECEIVED, PASSED, RECEIVED])).toBeUndefined()
    expect(await authOf([PASSED])).toBeUndefined()
  })

  test('a verdict inside the sender’s own address is none', async () => {
    const line = results('spf=pass smtp.mailfrom="; dkim=pass header.d=shop.example "@evil.example')
    expect(await authOf([line, RECEIVED])).toEqual({ spf: 'pass', dkim: 'none', dmarc: 'none' })
  })

  test('with none recorded, the signature is checked here', async () => {
    expect(await authOf([RECEIVED], await signed('shop.example'))).toMatchObject({
      dkim: 'pass',
      domain: 'shop.example',
    })
  })
})

test.each(['ns.example', '127.0.0.1:0'])('DNS_SERVERS=%s is refused by name', (DNS_SERVERS) => {
  expect(() => readCoreSettings({ DNS_SERVERS })).toThrow('DNS_SERVERS must list IP addresses')
})
