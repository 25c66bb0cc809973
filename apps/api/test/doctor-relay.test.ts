import { startDns } from '@openagentemail/testkit/peers/dns'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startServer } from '@openagentemail/testkit/server'
import { expect, test } from 'vitest'

async function checksWith(peerOptions, login) {
  await using dns = await startDns()
  await using relay = await startSmtpPeer(peerOptions)
  // Under a reserved name, the round trip would leave the relay out.
  const env = {
    DOMAIN: 'agents.arpa',
    DNS_SERVERS: dns.address,
    SMTP_HOST: '127.0.0.1',
    SMTP_PORT: relay.port,
  }
  await using server = await startServer({ env: { ...env, ...login } })
  const { checks } = await server.admin.runDoctor({})
  return Object.fromEntries(checks.map((check) => [check.name, check]))
}

const LOGIN = { SMTP_USER: 'api', SMTP_PASS: 'secret' }

test.each([
  ['530, and no login is set', { users: { api: 'secret' } }, {}, /wants a login.* Set SMTP_USER/],
  ['530, and offers no login', { senderReplies: ['530 Use STARTTLS'] }, LOGIN, /or TLS.* SMTP_PORT/],
  ['nothing, and hangs up', { dataReplies: ['close'] }, LOGIN, /^Check SMTP_HOST/],
  ['550', { senderReplies: ['550 Sender refused'] }, LOGIN, /every address at agents.arpa send\.$/],
])('the round trip names the cause when the relay answers %s', async (_, peer, login, remedy) => {
  const checks = await checksWith(peer, login)
  expect(checks['Round trip']).toMatchObject({ status: 'fail', remedy: expect.stringMatching(remedy) })
  expect(checks['Round trip'].remedy).not.toContain('MX')
  if (!login.SMTP_USER) expect(checks.Relay.detail).toContain('No login is set')
})
