import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { connectImap } from '@openagentemail/net/imap'
import { createRelay } from '@openagentemail/net/smtp'
import { startDelayProxy } from '@openagentemail/testkit/peers/delay-proxy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { describe, expect, test } from 'vitest'
import { accountAt, disposed, newUser, openWith, PASSWORD, useDovecot } from '../../test/setup.ts'
import { checkAccounts } from '../index.ts'
import { serverOptions } from './logins.ts'

const at = ({ port }) => ({ host: '127.0.0.1', port })
const hello = { to: 'ana@x.example', subject: 'Hello', text: 'Hello.' }

describe.runIf(installed('dovecot'))('by password', () => {
  const dovecot = useDovecot()

  test('an account is saved apart, once its logins work, and can be removed', async () => {
    const { api, accounts, user, relay, settings } = await newUser(dovecot())
    const { ADDED_ACCOUNTS_FILE, ACCOUNTS_FILE } = accounts.settings
    const before = readFileSync(ACCOUNTS_FILE)
    const input = { id: 'second', email: user, imap: at(dovecot()), smtp: at(relay), password: PASSWORD }
    await expect(api.addAccount({ ...input, password: 'wrong' })).rejects.toThrow('did not accept the login')
    expect(existsSync(ADDED_ACCOUNTS_FILE)).toBe(false)
    expect(await api.addAccount(input)).toMatchObject({ id: 'second', removable: true })
    expect(statSync(ADDED_ACCOUNTS_FILE).mode & 0o777).toBe(0o600)
    expect((await api.listAccountMessages({ mailbox: 'INBOX', account: 'second' })).count).toBe(0)
    expect((await checkAccounts({ settings })).map(({ ok }) => ok)).toEqual(Array(6).fill(true))
    await expect(api.addAccount(input)).rejects.toMatchObject({ code: 'account_conflict' })
    await expect(api.removeAccount({ id: 'home' })).rejects.toThrow('Remove it there')
    await api.removeAccount({ id: 'second' })
    expect(readFileSync(ADDED_ACCOUNTS_FILE, 'utf8')).not.toContain(PASSWORD)
    expect(readFileSync(ACCOUNTS_FILE)).toEqual(before)
  })

  test('a known provider’s login is never sent in the clear', async () => {
    const { user, relay } = await newUser(dovecot())
    const options = serverOptions({ host: 'smtp.office365.com', port: 587, tls: false, user, pass: PASSWORD })
    await expect(connectImap({ ...options, ...at(dovecot()) })).rejects.toMatchObject({ reason: 'tls' })
    await expect(createRelay({ ...options, ...at(relay) }).verify()).rejects.toMatchObject({ reason: 'tls' })
  })

  test('the check names a login or a file that fails', async () => {
    const { settings, relay, write } = await newUser(dovecot())
    await relay.stop()
    const failing = async (connect) =>
      (await checkAccounts({ settings, connect })).filter(({ ok }) => !ok).map(({ name }) => name)
    expect([await failing(true), await failing(false)]).toEqual([['home SMTP'], []])
    write('accounts.json', '{')
    expect(await failing(true)).toEqual([settings.ACCOUNTS_FILE])
  })
})

describe.runIf(installed('dovecot'))('by OAuth', () => {
  const dovecot = useDovecot({ mechanisms: ['xoauth2'] })

  /** A provider that takes each refresh token once, and whose servers take only the newest access token. */
  async function startProvider(user) {
    const accessTokens = {}
    const requests = []
    let issued = 0
    async function fetch(_url, { body }) {
      const form = Object.fromEntries(new URLSearchParams(body))
      requests.push(form)
      if (form.code !== 'the-code' && form.refresh_token !== `refresh-${issued}`) {
        return Response.json({ error: 'invalid_grant' }, { status: 400 })
      }
      accessTokens[user] = `access-${++issued}`
      await dovecot().setUser(user, accessTokens[user])
      return Response.json({
        token_type: 'Bearer',
        access_token: accessTokens[user],
        refresh_token: `refresh-${issued}`,
        expires_in: 3600,
      })
    }
    const imap = disposed(await startDelayProxy({ port: dovecot().port }))
    const smtp = disposed(await startSmtpPeer({ accessTokens }))
    const account = (refreshToken) =>
      accountAt(user, imap.port, smtp.port, { oauth: { provider: 'outlook', clientId: 'id', refreshToken } })
    return { fetch, requests, imap, smtp, accessTokens, account }
  }

  test('tokens are refreshed when they expire or are refused, and the rotated one outlasts a restart', async () => {
    const { fetch, requests, imap, smtp, accessTokens, account } = await startProvider('a@example.test')
    let time = Date.now()
    const { api, folder } = await openWith([account('refresh-0')], { fetch, now: () => new Date(time) })
    await Promise.all([api.listAccountFolders({}), api.listAccountFolders({}), api.sendAccountMessage(hello)])
    expect(requests).toHaveLength(1)
    time += 3_600_000
    imap.reset()
    await api.listAccountFolders({})
    expect(requests).toHaveLength(2)
    accessTokens['a@example.test'] = 'withdrawn'
    smtp.reset()
    await api.sendAccountMessage(hello)
    expect([requests.length, smtp.accepted.length]).toEqual([3, 2])
    await (await openWith(undefined, { fetch }, folder)).api.listAccountFolders({})
    expect(requests.at(-1).refresh_token).toBe('refresh-3')
  })

  test('a withdrawn grant, and a password, are told what is needed', async () => {
    const { fetch, account } = await startProvider('b@example.test')
    const { api } = await openWith([account('withdrawn'), { ...account(), id: 'password' }], { fetch })
    await expect(api.listAccountFolders({})).rejects.toThrow('authorise the account again')
    await expect(api.listAccountFolders({ account: 'password' })).rejects.toThrow('needs OAuth')
    await expect(api.sendAccountMessage({ ...hello, account: 'password' })).rejects.toThrow('needs OAuth')
  })

  test('the first authorisation uses PKCE, works once and saves the account', async () => {
    const email = 'c@example.test'
    const { fetch, requests, imap, smtp } = await startProvider(email)
    const { api } = await openWith([], { fetch })
    const redirect_uri = 'http://127.0.0.1:8765/'
    const { url } = await api.startAccountAuthorization({
      email,
      provider: 'gmail',
      client_id: 'id',
      redirect_uri,
      imap: at(imap),
      smtp: at(smtp),
    })
    const asked = new URL(url).searchParams
    const finish = (state) =>
      api.finishAccountAuthorization({ callback_url: `${redirect_uri}?code=the-code&state=${state}` })
    await expect(finish('another')).rejects.toMatchObject({ code: 'not_found' })
    expect((await finish(asked.get('state'))).id).toBe('c-example-test')
    expect(createHash('sha256').update(requests[0].code_verifier).digest('base64url')).toBe(
      asked.get('code_challenge'),
    )
    await expect(finish(asked.get('state'))).rejects.toMatchObject({ code: 'not_found' })
    expect((await api.sendAccountMessage(hello)).accepted).toEqual([hello.to])
  })
})

test('an unknown provider is told what to give', async () => {
  const { api } = await openWith([])
  expect((await api.listAccountProviders({})).providers[0]).toMatchObject({
    id: 'gmail',
    signIn: ['password', 'oauth'],
  })
  await expect(api.addAccount({ email: 'me@example.test', password: 'x' })).rejects.toThrow(
    'Give imap and smtp',
  )
})
