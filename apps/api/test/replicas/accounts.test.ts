import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { runCli } from '@openagentemail/testkit/program'
import { accountOperations } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { accountsFile, PASSWORD, USER, useFolder, useMailServers } from '../accounts/setup.ts'
import { as, times, useReplicas } from './cluster.ts'

const SHIM = new URL('../../../../compat/fixtures/oauth-shim-v0.1/', import.meta.url)
const shim = JSON.parse(readFileSync(new URL('fixture.json', SHIM), 'utf8'))
const hello = { to: 'ana@x.example', subject: 'Hello', text: 'Hello.' }
const succeeded = async (count, call) =>
  (
    await times(count, (n) =>
      call(n).then(
        (result) => [result],
        () => [],
      ),
    )
  ).flat()

/** Every account operation as a method. */
function on(server, token = server.env.API_KEYS) {
  return Object.fromEntries(
    accountOperations.map((operation) => [
      operation.name,
      (input = {}) => as(server, token).call(operation, input),
    ]),
  )
}

describe.skipIf(!installed('postgresql') || !installed('dovecot'))('replicas with connected accounts', () => {
  const folder = useFolder()()
  const mail = useMailServers()
  const cluster = useReplicas(async () => {
    for (const name of ['Drafts', 'Sent', 'Trash']) await mail.imap.mailboxCreate(name)
    const STATE_FILE = join(folder, 'state.json')
    copyFileSync(new URL('state.json', SHIM), STATE_FILE)
    return { ...shim.env, STATE_FILE, ACCOUNTS_FILE: accountsFile(folder, mail.dovecot.port, mail.smtp.port) }
  })
  const newClient = async (id, ...flags) =>
    (await runCli(cluster.a.env, 'clients', 'add', id, '--preset', 'full', ...flags)).stdout.trim()

  test('held mail that is approved on both at once is sent once', async () => {
    const { a, b, either } = cluster
    const token = await newClient('held', '--send-mode', 'approve-all')
    for (let round = 0; round < 3; round++) {
      const before = mail.smtp.accepted.length
      const { held_id: id } = await on(a, token).sendAccountMessage(hello)
      const { digest } = await on(b).getHeldAccountMail({ id })
      const told = on(b, token).sendAccountMessage({ held_id: id, wait_sec: 30 })
      expect(await succeeded(6, (n) => on(either(n)).approveHeldAccountMail({ id, digest }))).toHaveLength(1)
      expect(await told).toMatchObject({ sent: true })
      expect(mail.smtp.accepted).toHaveLength(before + 1)
    }
  })

  test('of an approval, an edit and a rejection that cross, what is recorded is what happened', async () => {
    const { a, either } = cluster
    const token = await newClient('crossed', '--send-mode', 'approve-all')
    for (let round = 0; round < 4; round++) {
      const before = mail.smtp.accepted.length
      const { held_id: id } = await on(a, token).sendAccountMessage(hello)
      const { digest } = await on(a).getHeldAccountMail({ id })
      const [approval, other] = await Promise.allSettled([
        on(either(round)).approveHeldAccountMail({ id, digest }),
        round < 2
          ? on(either(round + 1)).rejectHeldAccountMail({ id })
          : on(either(round + 1)).editHeldAccountMail({ id, digest, text: 'Changed.' }),
      ])
      expect([approval.status, other.status].sort()).toEqual(['fulfilled', 'rejected'])
      const sent = approval.status === 'fulfilled'
      expect(mail.smtp.accepted).toHaveLength(before + Number(sent))
      expect((await on(a, token).sendAccountMessage({ held_id: id })).status).toBe(
        sent ? 'sent' : round < 2 ? 'rejected' : 'held',
      )
    }
  })

  test('a client’s hourly sends are counted together, and its revoked token stops on both', async () => {
    const { a, b, either } = cluster
    const token = await newClient('paced', '--sends-per-hour', '3')
    expect(await succeeded(8, (n) => on(either(n), token).sendAccountMessage(hello))).toHaveLength(3)
    expect(await runCli(a.env, 'clients', 'revoke', 'paced')).toMatchObject({ status: 0 })
    for (const server of [a, b])
      await expect(on(server, token).listAccounts()).rejects.toMatchObject({ status: 401 })
  })

  test('a draft that is sent on both at once goes once', async () => {
    const { uid: draft_uid } = await on(cluster.a).createAccountDraft(hello)
    const before = mail.smtp.accepted.length
    await succeeded(6, (n) => on(cluster.either(n)).sendAccountMessage({ draft_uid }))
    expect(mail.smtp.accepted).toHaveLength(before + 1)
  })

  test('of revocations made at once, none is lost', async () => {
    const { a, either } = cluster
    const file = join(folder, 'clients.json')
    // So many that each command spends long enough on the file to meet another.
    const many = Array.from({ length: 5000 }, (_, n) => ({ id: `c${n}` }))
    writeFileSync(file, JSON.stringify({ version: 1, clients: many }))
    const runs = await times(8, (n) => runCli(either(n).env, 'clients', 'revoke', `c${n}`))
    expect(runs.map(({ status }) => status)).toEqual(Array(8).fill(0))
    expect((await runCli(a.env, 'clients', 'list')).stdout.match(/revoked/g)).toHaveLength(8)
    rmSync(file)
  })

  test('of changes to accounts made on both at once, none is lost, and an id is given once', async () => {
    const { a, either } = cluster
    const server = (port) => ({ host: '127.0.0.1', port })
    const login = {
      email: USER,
      password: PASSWORD,
      imap: server(mail.dovecot.port),
      smtp: server(mail.smtp.port),
    }
    expect(await succeeded(20, (n) => on(either(n)).addAccount({ ...login, id: `a${n >> 1}` }))).toHaveLength(
      10,
    )
    await times(10, (n) => on(either(n)).updateAccountSettings({ account: `a${n}`, signature: 'Regards' }))
    const { accounts } = await on(a).listAccounts()
    expect(accounts.filter(({ signature }) => signature)).toHaveLength(10)
    await times(10, (n) => on(either(n)).removeAccount({ id: `a${n}` }))
    expect(await on(a).listAccounts()).toMatchObject({ count: 1 })
  })

  test('a code that a wait gave on one is not given again on the other', async () => {
    await mail.imap.append('INBOX', rawMail({ text: 'Your code is 407119.' }))
    expect((await on(cluster.a).waitForAccountMessage({ timeout_sec: 0 })).message.otp.codes).toEqual([
      '407119',
    ])
    expect(await on(cluster.b).waitForAccountMessage({ timeout_sec: 0 })).toMatchObject({ timed_out: true })
  })

  test('a provider’s authorisation that began on one ends on the other, once', async () => {
    const redirect_uri = 'http://127.0.0.1:8765/'
    const { url } = await on(cluster.a).startAccountAuthorization({
      email: 'ann@example.test',
      id: 'work',
      provider: 'gmail',
      client_id: 'ours',
      redirect_uri,
    })
    // A refusal, because a code would be taken to the provider.
    const callback_url = `${redirect_uri}?error=access_denied&state=${new URL(url).searchParams.get('state')}`
    await expect(on(cluster.b).finishAccountAuthorization({ callback_url })).rejects.toThrow('access_denied')
    await expect(on(cluster.a).finishAccountAuthorization({ callback_url })).rejects.toMatchObject({
      code: 'not_found',
    })
  })

  test('the password login spends a code or refresh token once, and locks a guesser out of both', async () => {
    const { a, b, either } = cluster
    const client = { client_id: shim.publicClientId, redirect_uri: shim.redirectUri }
    const code_verifier = 'v'.repeat(43)
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url')
    const post = (server, path, fields) =>
      fetch(server.url + path, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' })
    const spend = async (fields) =>
      (
        await times(6, async (n) => (await post(either(n), '/token', { ...client, ...fields })).json())
      ).filter(({ access_token }) => access_token)
    const query = new URLSearchParams({
      ...client,
      response_type: 'code',
      code_challenge,
      code_challenge_method: 'S256',
    })
    const [, txn] = /name="txn" value="([^"]+)"/.exec(
      await (await fetch(`${a.url}/authorize?${query}`)).text(),
    )
    const logIn = (server, password) =>
      post(server, '/login', { txn, username: shim.env.LOGIN_USER, password })
    const exchange = async () => {
      const code = new URL((await logIn(b, shim.loginPassword)).headers.get('location')).searchParams.get(
        'code',
      )
      return { grant_type: 'authorization_code', code, code_verifier }
    }

    expect((await post(a, '/token', { ...client, ...(await exchange()) })).status).toBe(200)
    const issued = await spend(await exchange())
    expect(issued).toHaveLength(1)
    expect(await spend({ grant_type: 'refresh_token', refresh_token: issued[0].refresh_token })).toHaveLength(
      1,
    )
    const guesses = await times(8, async (n) => (await logIn(either(n), 'wrong')).status)
    expect(guesses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429])
  })
})
