import { once } from 'node:events'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { ImapFlow } from 'imapflow'
import type { Scenario } from '../recordings/scenario.ts'

export const PASSWORDS = { 'alice@example.test': 'alicepw', 'bob@example.test': 'bobpw' }

/** As in the README's GreenMail command. */
const GIVEN_PASSWORDS = { 'alice@example.com': 'alicepw', 'bob@example.com': 'bobpw' }
const GIVEN_SENDER = 'alice@example.com'

/** IMAP and SMTP, both without TLS. */
export interface MailServer {
  host: string
  imapPort: number
  smtpPort: number
  passwords: Record<string, string>
  refusesUnknown: boolean
  /** Rewrites a recording to this server's addresses and folder separator. */
  adapt<Recording extends { scenario: Scenario }>(recording: Recording): Recording
}

type Login = Pick<MailServer, 'host' | 'imapPort' | 'passwords'>

export async function logIn(server: Login, user: string): Promise<ImapFlow & Disposable> {
  const { host, imapPort: port, passwords } = server
  const auth = { user, pass: passwords[user] }
  const client = new ImapFlow({ host, port, secure: false, doSTARTTLS: false, auth, logger: false })
  // The command that was under way rejects too, and is what gets reported.
  client.on('error', () => {})
  await client.connect().catch((cause: unknown) => {
    client.close()
    throw new Error(`Cannot log in to IMAP at ${host}:${port} as ${user}`, { cause })
  })
  return Object.assign(client, { [Symbol.dispose]: () => client.close() })
}

export async function useGivenServer(env: NodeJS.ProcessEnv): Promise<MailServer> {
  const server = {
    host: env.COMPAT_MAIL_HOST || '127.0.0.1',
    imapPort: Number(env.COMPAT_IMAP_PORT || 3143),
    smtpPort: Number(env.COMPAT_SMTP_PORT || 3025),
    passwords: GIVEN_PASSWORDS,
  }
  using imap = await logIn(server, GIVEN_SENDER)
  const separator = (await imap.list())[0]?.delimiter ?? '/'
  return {
    ...server,
    refusesUnknown: await refusesUnknown(server.host, server.smtpPort),
    adapt(recording) {
      let text = JSON.stringify(recording).replace(/\b(alice|bob)@example\.test/g, '$1@example.com')
      for (const folder of Object.values(recording.scenario.seed.folders).flat()) {
        text = text.replaceAll(JSON.stringify(folder), JSON.stringify(folder.replaceAll('/', separator)))
      }
      return JSON.parse(text)
    },
  }
}

/** Stops short of DATA, so that nothing is sent. */
async function refusesUnknown(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(30_000) })
  await once(socket, 'connect')
  const login = Buffer.from(`\0${GIVEN_SENDER}\0${GIVEN_PASSWORDS[GIVEN_SENDER]}`).toString('base64')
  const commands = [
    'EHLO compat.test',
    `AUTH PLAIN ${login}`,
    `MAIL FROM:<${GIVEN_SENDER}>`,
    'RCPT TO:<nobody@example.test>',
  ]
  try {
    for await (const reply of createInterface({ input: socket })) {
      if (reply[3] === '-') continue
      const command = commands.shift()
      if (!command) return reply.startsWith('5')
      socket.write(`${command}\r\n`)
    }
    throw new Error(`SMTP at ${host}:${port} hung up.`)
  } finally {
    socket.destroy()
  }
}
