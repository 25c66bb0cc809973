import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { afterAll, beforeAll } from 'vitest'

export const AUTH_TOKEN = 'a token for the accounts'
export const USER = 'ann@example.test'
export const PASSWORD = 'a-test-password'

/** Unsets what the test server sets by default, and what would turn identities on. */
export const ACCOUNTS_ONLY = { AUTH_TOKEN, API_KEYS: undefined }

export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'accounts-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return () => mkdtempSync(join(folder, 'case-'))
}

export function accountsFile(folder, imapPort = 1, smtpPort = 1) {
  const server = (port) => ({ host: '127.0.0.1', port, user: USER, pass: PASSWORD, tls: false })
  const home = {
    id: 'home',
    label: 'Ann',
    imap: server(imapPort),
    smtp: server(smtpPort),
    mail: { defaultFrom: USER },
  }
  const file = join(folder, 'accounts.json')
  writeFileSync(file, JSON.stringify({ version: 1, accounts: [home] }))
  return file
}

/** Filled in before the suite's first test. */
export function useMailServers() {
  const servers = {}
  beforeAll(async () => {
    servers.dovecot = await startDovecot({ users: { [USER]: PASSWORD } })
    servers.smtp = await startSmtpPeer({})
    servers.imap = await servers.dovecot.connect(USER)
  })
  afterAll(async () => {
    for (const name of ['imap', 'smtp', 'dovecot']) await servers[name]?.[Symbol.asyncDispose]()
  })
  return servers
}

export async function rpc(server, token, method, params = {}) {
  const response = await server.request('POST', '/mcp', {
    token,
    body: { jsonrpc: '2.0', id: 1, method, params },
  })
  return { status: response.status, ...(await response.json()) }
}

export async function toolNames(server, token) {
  return (await rpc(server, token, 'tools/list')).result.tools.map(({ name }) => name)
}
