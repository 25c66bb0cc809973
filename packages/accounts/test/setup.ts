import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type MailFields, rawMail } from '@openagentemail/testkit/mail'
import { type Dovecot, type DovecotOptions, startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startTcpPeer } from '@openagentemail/testkit/peers/tcp-peer'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { type AccountsOptions, openAccounts } from '../src/index.ts'

export const PASSWORD = 'a-test-password'

export function disposed<Peer extends AsyncDisposable>(peer: Peer) {
  onTestFinished(async () => peer[Symbol.asyncDispose]())
  return peer
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'accounts-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function accountAt(user: string, imapPort: number, smtpPort: number, rest: object = {}) {
  const server = (port: number) => ({ host: '127.0.0.1', port, user, pass: PASSWORD, tls: false })
  return {
    id: 'home',
    label: 'Home',
    imap: server(imapPort),
    smtp: server(smtpPort),
    mail: { defaultFrom: user },
    ...rest,
  }
}

export async function openWith(
  list: object[] | undefined,
  options: AccountsOptions = {},
  folder = temporaryFolder(),
) {
  const write = (name: string, content: unknown) =>
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content))
  if (list) write('accounts.json', { version: 1, accounts: list })
  const settings = { ACCOUNTS_FILE: join(folder, 'accounts.json'), ...options.settings }
  const accounts = await openAccounts({ ...options, settings })
  onTestFinished(() => accounts.close())
  return { accounts, api: accounts.admin, folder, write, settings }
}

export function useDovecot(options: Partial<DovecotOptions> = {}) {
  let dovecot: Dovecot
  beforeAll(async () => {
    dovecot = await startDovecot({ users: {}, ...options })
  })
  afterAll(() => dovecot.stop().then(() => dovecot[Symbol.asyncDispose]()))
  return () => dovecot
}

/** A new user with an account, an SMTP server that records, and a second IMAP client. */
export async function newUser(
  dovecot: Dovecot,
  { imapPort = dovecot.port, account = {}, smtp = {}, ...options } = {},
) {
  const user = `${randomUUID().slice(0, 8)}@example.test`
  await dovecot.setUser(user, PASSWORD)
  const other = disposed(await dovecot.connect(user))
  const relay = disposed(await startSmtpPeer(smtp))
  const written = accountAt(user, imapPort, relay.port, account)
  async function put(mail: MailFields | Buffer = {}, path = 'INBOX', flags: string[] = [], arrived?: Date) {
    const appended = await other.append(path, Buffer.isBuffer(mail) ? mail : rawMail(mail), flags, arrived)
    return appended ? appended.uid : undefined
  }
  async function fill(count: number) {
    for (let n = 1; n <= count; n++) await put({ subject: `Mail ${n}` })
  }
  /** As the other client sees it. */
  async function contents(path: string) {
    const { exists } = await other.mailboxOpen(path)
    return exists ? other.fetchAll('1:*', { flags: true, source: true }) : []
  }
  return { ...(await openWith([written], options)), user, written, other, relay, put, fill, contents }
}

export const uidsOf = (page: { messages: { uid: number }[] }) => page.messages.map(({ uid }) => uid)

interface Quirk {
  /** A reply, without its tag, in place of the server's. */
  answer?: (command: string, earlier: string[]) => string | undefined
  command?: (text: string) => string
  reply?: (text: string) => string
}

/** Makes Dovecot behave as a provider does. */
export async function withQuirk(dovecot: Dovecot, quirk: Quirk) {
  const peer = await startTcpPeer((client) => {
    const server = connect(dovecot.port, dovecot.host).on('error', () => client.destroy())
    const earlier: string[] = []
    client.on('data', (chunk) => {
      const text = chunk.toString('latin1')
      const [, tag, command = ''] = /^([\dA-F]+) (.*)/.exec(text) ?? []
      const answer = tag && quirk.answer?.(command, earlier)
      earlier.push(command)
      if (answer) client.write(`${tag} ${answer}\r\n`)
      else server.write(quirk.command?.(text) ?? text, 'latin1')
    })
    server.on('data', (chunk) => client.write(quirk.reply?.(chunk.toString('latin1')) ?? chunk, 'latin1'))
    server.on('close', () => client.end())
    client.on('close', () => server.destroy())
  })
  return disposed(peer)
}

export const offering = (capabilities: string) => (text: string) =>
  text.replace(/CAPABILITY IMAP4rev1/g, `$& ${capabilities}`)
