import { execFileSync, spawnSync } from 'node:child_process'
import { rm, writeFile } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { type Deployment, deploy } from '../deployment.ts'
import type { Peers } from '../peers/peers.ts'
import { accountsFile, seed } from '../peers/seed.ts'
import { scratchFolder, type Target } from '../server.ts'
import type { Scenario } from './scenario.ts'

/** The release that a baseline is recorded from. */
export interface Source extends AsyncDisposable {
  description: string
  deploy(peers: Peers, scenario: Scenario): Promise<Deployment>
}

interface Health {
  server: string
  version: string
  accounts: unknown[]
  accounts_file: string
}

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url))
const RELOAD_TIMEOUT_MS = 15_000

/** Builds what is committed at `ref`, in a worktree of its own. */
export async function buildRef(ref: string, repository: string = REPOSITORY): Promise<Source> {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: repository, encoding: 'utf8', stdio: 'pipe' }).trim()
  let commit: string
  try {
    commit = git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  } catch {
    throw new Error(
      `${ref} is no commit of this repository. To record another program, run it and use --url.`,
    )
  }

  const { path } = await scratchFolder()
  git('worktree', 'add', '--detach', path, commit)
  const remove = async (): Promise<void> => void git('worktree', 'remove', '--force', path)
  if (
    spawnSync('npm', ['run', 'build', '--', '--filter=openagentemail'], { cwd: path, stdio: 'inherit' })
      .status !== 0
  ) {
    await remove()
    throw new Error(`${ref} did not build.`)
  }
  return {
    description: `${ref} (${commit})`,
    deploy: (peers, scenario) => deploy(join(path, 'apps/api/dist/index.js'), peers, scenario),
    [Symbol.asyncDispose]: remove,
  }
}

/** Lends a running server the scenario's accounts, by creating the accounts file that it is watching for. */
export async function useRunningServer(target: Target): Promise<Source> {
  if (!['127.0.0.1', 'localhost', '[::1]'].includes(new URL(target.url).hostname)) {
    throw new Error(
      '--url must be a loopback address, because the server has to reach peers that listen there.',
    )
  }
  async function health(): Promise<Health> {
    const response = await fetch(`${target.url}/health`)
    if (!response.ok) throw new Error(`${target.url}/health answered ${response.status}.`)
    return (await response.json()) as Health
  }
  const { server, version, accounts, accounts_file: file } = await health()
  // The scenario sends and deletes mail, so it must never meet a real account.
  const remedy =
    'Start the server with ACCOUNTS_FILE set to the absolute path of a file that does not exist yet'
  if (accounts.length > 0 || !isAbsolute(file)) throw new Error(`${remedy}.`)

  return {
    description: `${server} ${version}`,
    async deploy(peers, scenario) {
      const placeholders = await seed(peers, scenario)
      await writeFile(file, accountsFile(peers, scenario), { flag: 'wx' }).catch((cause: unknown) => {
        throw new Error(remedy, { cause })
      })
      try {
        const deadline = Date.now() + RELOAD_TIMEOUT_MS
        while ((await health()).accounts.length === 0) {
          if (Date.now() > deadline) throw new Error(`The server did not load ${file}.`)
          await sleep(50)
        }
      } catch (error) {
        await rm(file)
        throw error
      }
      return { ...target, placeholders, [Symbol.asyncDispose]: () => rm(file) }
    },
    async [Symbol.asyncDispose]() {},
  }
}
