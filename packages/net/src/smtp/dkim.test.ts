import { execFileSync } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { describe, expect, test, vi } from 'vitest'
import { createRelay, signDkim } from './index.ts'

vi.setConfig({ testTimeout: 60_000 })

const pair = generateKeyPairSync('rsa', { modulusLength: 2048 })
const pem = (key) => key.export({ type: 'pkcs8', format: 'pem' })
const key = { domain: 'agents.test', selector: 'oae', privateKey: pem(pair.privateKey) }
const record = `v=DKIM1; k=rsa; p=${pair.publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`
const mail = 'From: qa@agents.test\r\nSubject: Two\r\n  lines\r\n\r\nGrüße  \r\n.dot\r\n\r\n'

const VERIFY = `
import dkim, sys
lookup = lambda name, **_: sys.argv[1].encode() if name == b'oae._domainkey.agents.test.' else None
print(dkim.verify(sys.stdin.buffer.read(), dnsfunc=lookup))`
const verifies = (input) =>
  String(execFileSync('/usr/bin/python3', ['-c', VERIFY, record], { input })) === 'True\n'

describe.skipIf(!installed('python3-dkim'))('checked by python3-dkim', () => {
  test.each([
    ['CRLF line ends', mail],
    ['LF line ends', mail.replaceAll('\r', '')],
    ['no last line end', mail.trimEnd()],
    ['no body', 'From: qa@agents.test\r\n\r\n'],
    ['a 3 MB body', mail + 'A line of text.\r\n'.repeat(180_000)],
  ])('a mail with %s verifies after it was relayed', async (_name, text) => {
    await using peer = await startSmtpPeer()
    const relay = createRelay({ host: peer.host, port: peer.port })
    await relay.send({
      from: 'qa@agents.test',
      to: ['ana@x.test'],
      raw: await signDkim(Buffer.from(text), key),
    })
    await relay.close()
    expect(String(peer.accepted[0].raw)).toMatch(/^DKIM-Signature: v=1; a=rsa-sha256; c=relaxed\/relaxed;/)
    expect(verifies(peer.accepted[0].raw)).toBe(true)
  })

  test('a changed body or an added header does not', async () => {
    const signed = String(await signDkim(Buffer.from(mail), key))
    expect(verifies(signed.replace('.dot', '.dash'))).toBe(false)
    expect(verifies(`Reply-To: other@x.test\r\n${signed}`)).toBe(false)
  })
})

test.each(['not a key', pem(generateKeyPairSync('ed25519').privateKey)])(
  'an unusable key is an error, not an unsigned mail (%#)',
  async (privateKey) => {
    await expect(signDkim(Buffer.from(mail), { ...key, privateKey })).rejects.toThrow(
      /not an RSA private key/,
    )
  },
)
