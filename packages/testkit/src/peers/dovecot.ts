import { chown, mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ImapFlow } from 'imapflow'
import { type Certificate, createCertificate } from './certificate.ts'
import { answers, type Daemon, HOST, startDaemon, systemUser, temporaryFolder } from './daemon.ts'
import { dovecotConfig, MAILDIR } from './dovecot-config.ts'
import { freePorts } from './free-port.ts'
import { programPath } from './installed.ts'

export interface DovecotOptions {
  /** Passwords by lower-case login. A login that is an address can be delivered to. */
  users: Record<string, string>
  /** Capabilities to hide, such as IDLE, MOVE or UIDPLUS. Dovecot still obeys their commands. */
  without?: string[]
  /** The whole capability list. */
  capabilities?: string[]
  /** Folders that every user has, as `{ Skickat: '\\Sent' }`. Default: Drafts, Sent, Trash and Junk. */
  specialUse?: Record<string, string>
  /** Default: plain and login. With `xoauth2`, a user's password is their access token. */
  mechanisms?: string[]
  separator?: '/' | '.'
  certificate?: Certificate
  /** Further lines for dovecot.conf. */
  config?: string
}

export interface DovecotPorts {
  /** IMAP that offers no TLS. */
  port: number
  startTlsPort: number
  tlsPort: number
  lmtpPort: number
  saslPort: number
}

export interface Dovecot extends Daemon, DovecotPorts {
  host: string
  users: Readonly<Record<string, string>>
  certificate: Certificate
  /** The authority as a file, for NODE_EXTRA_CA_CERTS. */
  caFile: string
  /** A logged-in client, which ends when it is disposed of or Dovecot stops. */
  connect(user: string): Promise<ImapFlow & AsyncDisposable>
  /** Adds a user or changes a password. */
  setUser(user: string, password: string): Promise<void>
  /**
   * Loses the mailbox's index, as a restore from backup does: the mail stays, under a new UIDVALIDITY and
   * with UIDs from 1. Dovecot is stopped for this, and is running afterwards.
   */
  changeUidValidity(user: string, mailbox?: string): Promise<void>
}

export async function startDovecot(options: DovecotOptions): Promise<Dovecot> {
  const program = programPath('dovecot')
  const certificate = options.certificate ?? (await createCertificate())
  const ports = await freePorts('port', 'startTlsPort', 'tlsPort', 'lmtpPort', 'saslPort')
  const owner = (await systemUser('dovecot')) ?? userInfo()
  const folder = await temporaryFolder('dovecot')
  const users: Record<string, string> = {}

  async function setUser(user: string, password: string): Promise<void> {
    // Dovecot looks at a password file that it knows once a second at most.
    if (user in users) await sleep(1100)
    users[user] = password
    const encoded = Buffer.from(password).toString('base64')
    await writeFile(join(folder, 'users', user), `${user}:{PLAIN.b64}${encoded}::::::\n`)
  }

  await mkdir(join(folder, 'users'))
  await mkdir(join(folder, 'mail'))
  await chown(join(folder, 'mail'), owner.uid, owner.gid)
  for (const [user, password] of Object.entries(options.users)) await setUser(user, password)
  for (const [name, pem] of Object.entries(certificate)) await writeFile(join(folder, `${name}.pem`), pem)
  await writeFile(join(folder, 'dovecot.conf'), dovecotConfig(folder, ports, owner, options))

  const daemon = await startDaemon({
    command: [program, '-F', '-c', join(folder, 'dovecot.conf')],
    folder,
    // Without it, Dovecot looks up the machine's name.
    env: { DOVECOT_HOSTDOMAIN: 'imap.peer.test' },
    ports: Object.values(ports),
    isReady: () => answers(ports.port, '* OK'),
  })

  async function connect(user: string): Promise<ImapFlow & AsyncDisposable> {
    const secret =
      options.mechanisms?.join() === 'xoauth2' ? { accessToken: users[user] } : { pass: users[user] }
    const auth = { user, ...secret }
    const client = new ImapFlow({ host: HOST, port: ports.port, secure: false, auth, logger: false })
    // Tests stop Dovecot under open connections.
    client.on('error', () => {})
    await client.connect()
    return Object.assign(client, { [Symbol.asyncDispose]: async () => client.close() })
  }

  async function changeUidValidity(user: string, mailbox = 'INBOX'): Promise<void> {
    await daemon.stop()
    const maildir = join(folder, 'mail', user, 'boxes', ...mailbox.split(options.separator ?? '/'), MAILDIR)
    const indexes = (await readdir(maildir)).filter((file) => /^dovecot.(uidlist|index)/.test(file))
    await Promise.all(indexes.map((file) => rm(join(maildir, file))))
    await daemon.start()
  }

  const caFile = join(folder, 'ca.pem')
  return { ...daemon, ...ports, host: HOST, users, certificate, caFile, connect, setUser, changeUidValidity }
}
