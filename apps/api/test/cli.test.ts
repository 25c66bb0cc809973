import fs from 'node:fs'
import path from 'node:path'
import { connectStdio, mcpHttp } from '@openagentemail/testkit/interfaces'
import { codeMail } from '@openagentemail/testkit/mail'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { embedded, emptyFolder } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { useServer } from './use-server.ts'

describe('with no admin key set', () => {
  const server = useServer({ env: { API_KEYS: undefined } })
  const config = async (...args) =>
    JSON.parse((await runCli(server.env, 'connect', ...args)).stdout).mcpServers.openagentemail

  test('the start says what to do next, and keeps the generated key out of its output', async () => {
    const keyFile = path.join(server.env.DATA_DIR, 'admin.key')
    await vi.waitFor(() => expect(server.program.stdout).toContain('openagentemail connect'), 30_000)
    expect(server.program.stdout).toContain(server.url)
    expect(fs.statSync(keyFile).mode & 0o777).toBe(0o600)
    expect(server.program.stdout + server.program.stderr).not.toContain(
      fs.readFileSync(keyFile, 'utf8').trim(),
    )
  })

  test('demo shows a code', async () => {
    expect(await runCli(server.env, 'demo')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/code {2}\d{6}\n {3}link {2}https:/),
    })
  })

  test('connect gives a token that makes and reads addresses, and is no admin', async () => {
    const { url, headers } = await config()
    const token = headers.Authorization.replace('Bearer ', '')
    await using agent = await mcpHttp.connect(url, token)
    const { address } = await agent.call('mail_new_identity', { expiresInSec: 600 })
    await server.deliver(address, codeMail('407119'))
    expect((await agent.call('mail_wait_for', { address })).otp.codes).toEqual(['407119'])
    expect((await server.request('GET', '/v1/audit/events', { token })).status).toBe(403)
  })

  test('connect --stdio gives a command that runs', async () => {
    const { command, args, env } = await config('helper', '--stdio')
    await using agent = await connectStdio(env.OPENAGENTEMAIL_API_URL, env.OPENAGENTEMAIL_API_KEY, [
      command,
      ...args,
    ])
    expect((await agent.call('mail_list_identities')).identities).toMatchObject([
      { address: 'helper@agents.test' },
    ])
  })
})

test('demo works with no server running, on a first start', async () => {
  await using folder = await emptyFolder()
  const DATA_DIR = path.join(folder.settings.DATA_DIR, 'data')
  expect(await runCli({ DATA_DIR, PORT: await freePort() }, 'demo')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/code {2}\d{6}/),
  })
  expect(fs.statSync(DATA_DIR).mode & 0o777).toBe(0o700)
})

test('settings saved on Windows, or left blank, read the same as clean ones', async () => {
  await using server = await startServer({
    env: { '\ufeffDOMAIN': 'Mail.Example\r', TRUST_PROXY_HEADERS: 'TRUE\r', DATABASE_URL: ' ' },
  })
  expect((await server.identity()).address).toMatch(/@mail\.example$/)
})

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ SMTP_LISTEN: '25' }, 'SMTP_LISTEN must be HOST:PORT, such as 0.0.0.0:25, or off.'],
  [{ DOMAIN: 'not a domain' }, 'DOMAIN must be a domain name, such as example.com.'],
  [{ DATABASE_URL: 'mysql://user:hunter2@db' }, 'DATABASE_URL must start with postgres://.'],
  [{ ALWAYS_BCC: 'archive@elsewhere.example' }, 'ALWAYS_BCC needs a relay: set SMTP_HOST.'],
])('%j stops the start, saying what is allowed', async (env, message) => {
  await using folder = await emptyFolder()
  expect(await runCli({ ...folder.settings, ...env })).toEqual({
    status: 1,
    stdout: '',
    stderr: `${message}\n`,
  })
})

test('a port in use stops the start, naming its setting', async () => {
  await using server = await startServer()
  await using storage = await embedded.create()
  expect(await runCli({ ...server.env, ...storage.settings })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another program is using it. Change SMTP_LISTEN.'),
  })
})

test('an unknown command is refused', async () => {
  expect(await runCli({}, 'sevre')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no command "sevre"'),
  })
})
