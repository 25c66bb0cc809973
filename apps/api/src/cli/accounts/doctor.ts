import { checkAccounts, openAccounts } from '@openagentemail/accounts'
import { readAccountSettings } from '@openagentemail/accounts/settings'
import {
  accountOperations,
  type Check,
  httpUrl,
  readSettings,
  type SettingValues,
} from '@openagentemail/tool-schema'
import { namesAccounts } from '../../mode.ts'
import { withAccountsFile } from '../../settings.ts'

const ANSWER_TIMEOUT_MS = 10_000

async function hasNoAccount(settings: SettingValues): Promise<boolean> {
  const accounts = await openAccounts({ settings }).catch(() => undefined)
  await accounts?.close()
  return accounts?.list().length === 0
}

/** The files and each login. Nothing, on a server that neither has nor asks for accounts. */
export async function checkConnectedAccounts(env: SettingValues, connect: boolean): Promise<Check[]> {
  const settings = withAccountsFile(env)
  if (!namesAccounts(env) && (await hasNoAccount(settings))) return []
  const remedy = 'Correct that file or login, or connect the account again with "accounts add".'
  return (await checkAccounts({ settings, connect })).map(({ name, problem }) =>
    problem
      ? { name, status: 'fail', detail: problem, remedy }
      : { name, status: 'pass', detail: 'No fault found.' },
  )
}

async function answerOf<Body>(url: string, request: RequestInit = {}): Promise<Body> {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) })
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
  return (await response.json()) as Body
}

async function attempt(name: string, remedy: string, run: () => Promise<string>): Promise<Check> {
  try {
    return { name, status: 'pass', detail: await run() }
  } catch (error) {
    const { message, cause } = error as Error
    return { name, status: 'fail', detail: cause instanceof Error ? cause.message : message, remedy }
  }
}

/** A running server, as its clients reach it. */
export async function checkLive(env: SettingValues, url: string): Promise<Check[]> {
  const base = readSettings({ '--live': httpUrl }, { '--live': url })['--live'].replace(/\/mcp$/, '')
  const health = await attempt(
    'Live server',
    'Check the URL, the proxy, and that the server is running.',
    async () => {
      const { status, version } = await answerOf<{ status?: string; version?: string }>(`${base}/health`)
      if (status !== 'ok') throw new Error(`Another program answers at ${base}.`)
      return `Version ${version} answers at ${base}.`
    },
  )
  // The token goes only to a server that answered as ours.
  if (health.status === 'fail') return [health]
  const tools = await attempt(
    'Live tools',
    'Run this with the server’s AUTH_TOKEN, and check clients.json.',
    async () => {
      const { AUTH_TOKEN } = readAccountSettings(env)
      if (!AUTH_TOKEN) throw new Error('AUTH_TOKEN is not set.')
      const { result } = await answerOf<{ result: { tools: Array<{ name: string }> } }>(`${base}/mcp`, {
        method: 'POST',
        headers: { authorization: `Bearer ${AUTH_TOKEN}`, 'content-type': 'application/json' },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
      })
      const missing = accountOperations.flatMap((operation) =>
        'tool' in operation && !result.tools.some(({ name }) => name === operation.tool.name)
          ? operation.tool.name
          : [],
      )
      if (missing.length > 0) throw new Error(`Not listed: ${missing.join(', ')}.`)
      return `All ${result.tools.length} are listed.`
    },
  )
  return [health, tools]
}
