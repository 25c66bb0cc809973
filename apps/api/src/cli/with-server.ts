import { type Client, createClient } from '@openagentemail/client'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { adminKeyFile, knownAdminKeys } from '../admin-keys.ts'
import { type Endpoint, localUrl } from '../listen.ts'
import { isAccountsOnly } from '../mode.ts'
import { readServerSettings, type ServerSettings } from '../settings.ts'

const ANSWER_TIMEOUT_MS = 10_000

export interface LocalServer {
  settings: ServerSettings
  url: string
  smtp: Endpoint | undefined
  admin: Client
  /** No server was running, so this one lasts only for the command. */
  temporary: boolean
}

async function answers(url: string): Promise<boolean> {
  const response = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).catch(
    () => undefined,
  )
  if (!response) return false
  // Checked before the admin key is sent there.
  const body = (await response.json().catch(() => undefined)) as { ok?: unknown } | undefined
  if (typeof body?.ok === 'boolean') return true
  throw new SetupError(`Another program answers at ${url}. Set PORT to the one that your server uses.`)
}

function adminClient(url: string, settings: ServerSettings): Client {
  const [token] = knownAdminKeys(settings)
  if (token) return createClient({ url, token })
  throw new SetupError(
    `There is no admin key at ${adminKeyFile(settings)}. Run this with the server’s own DATA_DIR or API_KEYS.`,
  )
}

export function identitySettings(env: SettingValues): ServerSettings {
  if (!isAccountsOnly(env)) return readServerSettings(env)
  throw new SetupError(
    'These settings serve only connected accounts. For identities, set DOMAIN or API_KEYS.',
  )
}

/** The server that is running with these settings, if there is one. */
export async function findServer(settings: ServerSettings): Promise<LocalServer | undefined> {
  const url = localUrl({ host: settings.HOST, port: settings.PORT })
  if (!(await answers(url))) return undefined
  const smtp = settings.IMAP_USER ? undefined : (settings.SMTP_LISTEN ?? undefined)
  return { settings, url, smtp, admin: adminClient(url, settings), temporary: false }
}

/** Commands work through the server, because only one process may open the embedded database. */
export async function withServer<Result>(
  env: SettingValues,
  use: (server: LocalServer) => Promise<Result>,
): Promise<Result> {
  const settings = identitySettings(env)
  const running = await findServer(settings)
  if (running) return use(running)
  const { startServer } = await import('../server.ts')
  const onSparePorts = { HOST: '127.0.0.1', PORT: 0, SMTP_LISTEN: '127.0.0.1:0', LOG_LEVEL: 'error' }
  const server = await startServer({ ...env, ...onSparePorts })
  try {
    return await use({ ...server, settings, admin: adminClient(server.url, settings), temporary: true })
  } finally {
    await server.close()
  }
}
