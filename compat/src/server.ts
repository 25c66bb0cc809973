import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { answers, HOST } from '@openagentemail/testkit/peers/daemon'
import { freePort } from '@openagentemail/testkit/peers/free-port'

/** A running server, and its AUTH_TOKEN. */
export interface Target {
  url: string
  token: string
}

export interface Server extends Target, AsyncDisposable {
  /** Gives the exit status. */
  stop(signal: NodeJS.Signals): Promise<number | null>
}

export interface Folder extends AsyncDisposable {
  path: string
}

const START_TIMEOUT_MS = 60_000

export async function scratchFolder(): Promise<Folder> {
  const path = await mkdtemp(join(tmpdir(), 'oae-compat-'))
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) }
}

/** Runs `node …args` in a folder, with no settings but a free port, a new token and those in `env`. */
export async function startServer(
  args: string[],
  folder: string,
  env: Record<string, string | undefined>,
): Promise<Server> {
  const port = await freePort()
  const settings = {
    AUTH_TOKEN: randomUUID(),
    ACCOUNTS_FILE: join(folder, 'accounts.json'),
    PORT: String(port),
    ...env,
  }
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: settings,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let log = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log += text
  })
  const endWithUs = (): boolean => child.kill('SIGKILL')
  process.once('exit', endWithUs)
  const exited = once(child, 'close').finally(() => process.off('exit', endWithUs))

  async function stop(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal)
    const patience = setTimeout(endWithUs, START_TIMEOUT_MS)
    const [status] = await exited
    clearTimeout(patience)
    return status
  }

  const deadline = Date.now() + START_TIMEOUT_MS
  while (!(await answers(port))) {
    if (child.exitCode !== null || child.signalCode || Date.now() > deadline) {
      await stop('SIGKILL')
      throw new Error(`The server did not start:\n${log}`)
    }
    await sleep(20)
  }
  return {
    url: `http://${HOST}:${port}`,
    token: settings.AUTH_TOKEN,
    stop,
    [Symbol.asyncDispose]: async () => void (await stop('SIGKILL')),
  }
}
