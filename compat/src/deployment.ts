import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Peers } from './peers/peers.ts'
import { accountsFile, seed } from './peers/seed.ts'
import type { Placeholders, Scenario } from './recordings/scenario.ts'
import { scratchFolder, startServer, type Target } from './server.ts'

/** A server with a scenario's accounts, whose mailboxes and calendars hold the seed and nothing else. */
export interface Deployment extends Target, AsyncDisposable {
  placeholders: Placeholders
}

export async function deploy(bin: string, peers: Peers, scenario: Scenario): Promise<Deployment> {
  const placeholders = await seed(peers, scenario)
  const folder = await scratchFolder()
  try {
    await writeFile(join(folder.path, 'accounts.json'), accountsFile(peers, scenario))
    const server = await startServer([bin], folder.path, scenario.env)
    async function dispose(): Promise<void> {
      await server[Symbol.asyncDispose]()
      await folder[Symbol.asyncDispose]()
    }
    return { url: server.url, token: server.token, placeholders, [Symbol.asyncDispose]: dispose }
  } catch (error) {
    await folder[Symbol.asyncDispose]()
    throw error
  }
}
