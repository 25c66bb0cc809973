import { statSync } from 'node:fs'
import { join } from 'node:path'
import { installed } from '@openagentemail/testkit/peers/installed'
import { launch, runCli } from '@openagentemail/testkit/program'
import { describe, expect, test } from 'vitest'
import { useServer } from '../use-server.ts'
import {
  ACCOUNTS_ONLY,
  AUTH_TOKEN,
  PASSWORD,
  rpc,
  toolNames,
  USER,
  useFolder,
  useMailServers,
} from './setup.ts'

describe.skipIf(!installed('dovecot'))('commands beside a running server', () => {
  const folder = useFolder()()
  const mail = useMailServers()
  const server = useServer({
    env: {
      ...ACCOUNTS_ONLY,
      ACCOUNTS_FILE: join(folder, 'accounts.json'),
      AUDIT_LOG: join(folder, 'audit.log'),
    },
  })
  const cli = (...args) => runCli(server.env, ...args)
  const call = async (token, name) =>
    (await rpc(server, token, 'tools/call', { name, arguments: { mailbox: 'INBOX', uid: 1 } })).result

  async function add(input, ...args) {
    const program = launch(server.env, ['accounts', 'add', ...args])
    program.child.stdin.end(input)
    return { status: await program.exited, said: program.stdout + program.stderr }
  }
  const atOwnServers = () => [
    USER,
    '--id',
    '007',
    '--imap',
    `127.0.0.1:${mail.dovecot.port}`,
    '--smtp',
    `127.0.0.1:${mail.smtp.port}`,
  ]

  test('accounts add takes no password as an argument, nor a piped one for an answer', async () => {
    expect(await add('', USER, '--password', 'x')).toEqual({
      status: 1,
      said: expect.stringContaining('Unknown option'),
    })
    expect(await add(`${PASSWORD}\n`, USER)).toEqual({
      status: 1,
      said: expect.stringMatching(/^Give --imap/),
    })
  })

  test('accounts add knows that Outlook needs OAuth, and gives the page to open', async () => {
    const { status, said } = await add(
      '\nhttp://127.0.0.1:8765/?state=stale\n',
      'ann@outlook.com',
      '--client-id',
      'mine',
    )
    expect(said).toMatch(/https:\/\/login\.microsoftonline\.com\/\S+client_id=mine/)
    expect([status, said]).toEqual([1, expect.stringContaining('Start again')])
  })

  test('accounts add saves an account only if its login works, and the server has it at once', async () => {
    expect(await add('wrong\n', ...atOwnServers())).toEqual({
      status: 1,
      said: expect.stringContaining('Nothing was saved'),
    })
    expect(await add(`${PASSWORD}\r\n`, ...atOwnServers())).toMatchObject({ status: 0 })
    expect(statSync(join(folder, 'added-accounts.json')).mode & 0o777).toBe(0o600)
    expect((await cli('accounts', 'list')).stdout).toMatch(/007 +ann@example\.test/)
    expect((await call(AUTH_TOKEN, 'list_messages')).structuredContent.count).toBe(0)
  })

  test('an added account’s id, which may spell its address, is not public', async () => {
    const response = await server.request('GET', '/health', { headers: { forwarded: 'for=203.0.113.9' } })
    expect((await response.json()).accounts[0].id).toBe('')
  })

  test('a client is limited, audited, rotated and revoked', async () => {
    const token = (await cli('clients', 'add', 'reader', '--preset', 'read-only')).stdout.trim()
    expect(await toolNames(server, token)).not.toContain('delete_message')
    expect((await call(token, 'delete_message')).isError).toBe(true)
    expect(JSON.parse((await cli('audit', 'tail', '--lines', '1')).stdout)).toMatchObject({
      clientId: 'reader',
      tool: 'delete_message',
      result: 'denied',
    })

    const next = (await cli('clients', 'rotate', 'reader')).stdout.trim()
    const statusFor = async (bearer) => (await rpc(server, bearer, 'ping')).status
    expect([await statusFor(token), await statusFor(next)]).toEqual([401, 200])
    await cli('clients', 'revoke', 'reader')
    expect(await statusFor(next)).toBe(401)
    expect((await cli('clients', 'list')).stdout).toMatch(/reader +revoked +read-only/)
  })

  test.each([
    ['--deny-tools', 'send_mesage'],
    ['--accounts', ''],
  ])('clients add refuses %s "%s", which would limit nothing', async (flag, value) => {
    expect(await cli('clients', 'add', 'typo', flag, value)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(flag),
    })
  })

  test('doctor checks files, logins and a live server', async () => {
    const doctor = async (...args) => {
      const { status, stdout } = await cli('doctor', '--json', ...args)
      return {
        status,
        names: JSON.parse(stdout)
          .checks.map(({ name }) => name)
          .slice(3),
      }
    }
    expect(await doctor('--live', server.url)).toEqual({
      status: 0,
      names: ['007 IMAP', '007 SMTP', 'Live server', 'Live tools'],
    })
    await mail.dovecot.stop()
    expect(await doctor('--no-connect')).toEqual({ status: 0, names: [] })
    expect((await doctor()).status).toBe(1)
  })

  test('accounts remove forgets it', async () => {
    expect((await cli('accounts', 'remove', '007')).status).toBe(0)
    expect((await call(AUTH_TOKEN, 'list_accounts')).structuredContent.count).toBe(0)
  })
})
