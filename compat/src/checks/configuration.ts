import assert from 'node:assert/strict'
import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { connect, resultOf } from '../clients.ts'
import { FIXTURES, readJson } from '../recordings/baseline.ts'
import type { Report } from '../report.ts'
import { scratchFolder, startServer } from '../server.ts'

interface Listed {
  accounts: Array<{ id: string }>
}

const GOLDEN = join(FIXTURES, 'upstream-v0.2.1')
const ACCOUNTS = 'accounts.full.json'

/** Starts the server the way v0.2.x is deployed. The other golden files are loaded by packages/accounts' tests. */
export async function checkConfiguration({ check }: Report, bin: string): Promise<void> {
  await using folder = await scratchFolder()
  await cp(GOLDEN, folder.path, { recursive: true })
  const fromTheFile = { AUTH_TOKEN: undefined, ACCOUNTS_FILE: undefined }
  await using server = await startServer(['--env-file=env.fixture', bin], folder.path, fromTheFile)

  await check('a v0.2.1 .env gives its token and its accounts', async () => {
    const env = parseEnv(await readFile(join(GOLDEN, 'env.fixture'), 'utf8')) as { AUTH_TOKEN: string }
    const { loads } = readJson<{ loads: Record<string, { list_accounts: Listed }> }>(
      GOLDEN,
      'config-expected.json',
    )
    await using client = await connect({ url: server.url, token: env.AUTH_TOKEN })
    const ids = (listed?: Listed): string[] | undefined => listed?.accounts.map(({ id }) => id)
    assert.deepEqual(ids(await resultOf(client, 'list_accounts')), ids(loads[ACCOUNTS]?.list_accounts))
  })
  await check('SIGTERM exits with 0', async () => assert.equal(await server.stop('SIGTERM'), 0))
  await check('the accounts file is as it was', async () => {
    const read = (from: string): Promise<string> => readFile(join(from, ACCOUNTS), 'utf8')
    assert.equal(await read(folder.path), await read(GOLDEN))
  })
}
