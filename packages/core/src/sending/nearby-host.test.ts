import { createRelay } from '@openagentemail/net/smtp'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { expect, test, vi } from 'vitest'
import { readCoreSettings } from '../settings.ts'
import { relayOptions } from './settings.ts'

const requiresTls = (SMTP_HOST, more) =>
  relayOptions(readCoreSettings({ SMTP_HOST, SMTP_USER: 'api', SMTP_PASS: 'secret', ...more })).requireTls

test.each(['smtp.provider.arpa', '203.0.114.1', '2600::1'])('the login goes to %s only over TLS', (host) => {
  expect(requiresTls(host)).toBe(true)
  expect(requiresTls(host, { SMTP_TLS_REJECT_UNAUTHORIZED: 'false' })).toBe(false)
  expect(requiresTls(host, { SMTP_USER: '', SMTP_PASS: '' })).toBe(false)
})

test.each(['postfix', 'localhost', 'host.docker.internal', '127.0.0.1', '::1', '10.0.0.5'])(
  '%s needs no TLS',
  (host) => expect(requiresTls(host)).toBe(false),
)

test('where TLS is required, a relay that offers none gets no password', async () => {
  const onAuth = vi.fn()
  await using peer = await startSmtpPeer({ users: { api: 'secret' }, server: { onAuth } })
  const relay = createRelay({
    host: '127.0.0.1',
    port: peer.port,
    user: 'api',
    pass: 'secret',
    requireTls: true,
  })
  await expect(relay.verify()).rejects.toMatchObject({ reason: 'tls' })
  expect(onAuth).not.toHaveBeenCalled()
})
