import { randomBytes } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { answers, type Daemon, HOST, startDaemon, temporaryFolder } from './daemon.ts'
import { freePort } from './free-port.ts'
import { programPath } from './installed.ts'

export interface NtfyMessage {
  id: string
  topic: string
  message: string
  title?: string
  priority?: number
  tags?: string[]
  click?: string
}

export interface Ntfy extends Daemon {
  port: number
  /** With no slash at the end. */
  url: string
  /** With `auth`, the only credential that may read or publish. */
  token: string | undefined
  /** Everything published to the topic, oldest first. */
  messages(topic: string): Promise<NtfyMessage[]>
}

// ntfy wants a bcrypt hash for every user. No password is known to give this one.
const NO_PASSWORD = `$2a$10$${'a'.repeat(53)}`

export async function startNtfy({ auth = false }: { auth?: boolean } = {}): Promise<Ntfy> {
  const program = programPath('ntfy')
  const port = await freePort()
  const folder = await temporaryFolder('ntfy')
  const url = `http://${HOST}:${port}`
  const token = auth ? `tk_${randomBytes(15).toString('hex').slice(1)}` : undefined
  const config = {
    'base-url': url,
    'listen-http': `${HOST}:${port}`,
    'cache-file': 'cache.db',
    'visitor-request-limit-exempt-hosts': HOST,
    ...(token && {
      'auth-file': 'auth.db',
      'auth-default-access': 'deny-all',
      'auth-users': [`owner:${NO_PASSWORD}:admin`],
      'auth-tokens': [`owner:${token}`],
    }),
  }
  await writeFile(join(folder, 'server.yml'), JSON.stringify(config))
  const daemon = await startDaemon({
    command: [program, 'serve', '--config', 'server.yml'],
    folder,
    ports: [port],
    isReady: () => answers(port),
  })

  async function messages(topic: string): Promise<NtfyMessage[]> {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined
    const response = await fetch(`${url}/${topic}/json?poll=1&since=all`, { headers })
    const text = await response.text()
    if (!response.ok) throw new Error(`ntfy answered ${response.status}: ${text}`)
    return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []))
  }

  return { ...daemon, port, url, token, messages }
}
