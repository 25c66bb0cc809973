import { startDns } from '@openagentemail/testkit/peers/dns'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { runCli } from '@openagentemail/testkit/program'
import { embedded } from '@openagentemail/testkit/storage'
import { afterAll, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const dns = await startDns()
afterAll(() => dns[Symbol.asyncDispose]())
const server = useServer({ env: { DNS_SERVERS: dns.address } })

async function doctor(env) {
  const { status, stdout } = await runCli(env, 'doctor', '--json')
  const { checks } = JSON.parse(stdout)
  for (const check of checks) if (check.status === 'fail') expect(check.remedy, check.name).toBeTruthy()
  return { exit: status, ...Object.fromEntries(checks.map(({ name, status }) => [name, status])) }
}

test('a loopback sender causes no look-up, and gets no verdict', async () => {
  const { address, client } = await server.identity()
  await server.deliver(address)
  expect((await client.waitForMessage({ address })).auth).toBeUndefined()
  expect(dns.questions).toEqual([])
})

test('doctor fails until the records that dns prints are published, and leaves nothing behind', async () => {
  const before = await server.admin.listIdentities({})
  expect(await doctor(server.env)).toMatchObject({
    exit: 1,
    'MX of agents.test': 'fail',
    'DKIM of agents.test': 'warn',
  })

  const { stdout } = await runCli(server.env, 'dns')
  dns.zone['mail.agents.test'] = { A: ['192.0.2.1'] }
  for (const [, name, type, data] of stdout.matchAll(/^(\S+)\. 3600 IN (\w+) (.*)$/gm)) {
    expect(data).not.toMatch(/[^"]{256}/)
    dns.zone[name] = { ...dns.zone[name], [type]: [data.replace(/" "|"/g, '')] }
  }
  const { exit, ...checks } = await doctor(server.env)
  expect(exit).toBe(0)
  expect(Object.keys(checks).filter((name) => checks[name] !== 'pass')).toEqual([
    'SMTP listener TLS',
    'Relay',
  ])
  expect(checks).toMatchObject({
    'DKIM of agents.test': 'pass',
    'Round trip': 'pass',
    'Round trip as Bcc': 'pass',
  })
  expect(await server.admin.listIdentities({})).toEqual(before)

  dns.zone['oae._domainkey.agents.test'].TXT = ['v=DKIM1; p=AAAA']
  dns.zone['agents.test'].TXT.push('v=spf1 -all')
  expect(await doctor(server.env)).toMatchObject({
    'SPF of agents.test': 'fail',
    'DKIM of agents.test': 'fail',
  })
})

test('an address that only looks like the doctor’s is refused', async () => {
  await expect(server.deliver(`doctor-${'0'.repeat(24)}@agents.test`)).rejects.toThrow('550')
})

test('doctor reports bad settings, a database that is down, and a wrong key', async () => {
  expect(await doctor({ PORT: 'many' })).toEqual({ exit: 1, Settings: 'fail' })
  const down = { PORT: await freePort(), DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/mail` }
  expect(await doctor(down)).toEqual({ exit: 1, Settings: 'pass', Database: 'fail' })
  expect(await doctor({ ...server.env, API_KEYS: 'wrong' })).toEqual({
    exit: 1,
    Settings: 'pass',
    Server: 'fail',
  })
})

test('with no server running, doctor says so and checks the rest', async () => {
  await using storage = await embedded.create()
  const env = {
    ...storage.settings,
    PORT: await freePort(),
    SMTP_HOST: '127.0.0.1',
    SMTP_PORT: await freePort(),
  }
  expect(await doctor(env)).toMatchObject({
    exit: 1,
    Server: 'fail',
    Database: 'pass',
    'DNS of agents.test': 'skip',
    Relay: 'fail',
    'Round trip': 'pass',
  })
})
