import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test } from 'vitest'
import { startReplicas } from './cluster.ts'

const fileOf = ({ env }) => join(env.DATA_DIR, 'admin.key')
const keyOf = (server) => readFileSync(fileOf(server), 'utf8').trim()
const statusOf = async (server, token) => (await server.request('GET', '/v1/identities', { token })).status

async function restart(server, changes) {
  await server.stop()
  await server.start(changes)
}

describe.skipIf(!installed('postgresql'))('the generated admin key of replicas', { timeout: 180_000 }, () => {
  test.each([
    ['deleted on one', ([, b]) => rmSync(fileOf(b))],
    ['deleted on all', (replicas) => replicas.map((replica) => rmSync(fileOf(replica)))],
    ['overwritten on one', ([, b]) => writeFileSync(fileOf(b), 'a-key-of-the-owner\n')],
  ])('is replaced on all when its file is %s', async (_, replace) => {
    await using replicas = await startReplicas(2, { API_KEYS: undefined })
    const [a, b] = replicas
    const old = keyOf(a)
    replace(replicas)
    for (const server of [b, a]) await restart(server)
    for (const server of replicas)
      expect([await statusOf(server, old), await statusOf(server, keyOf(b))]).toEqual([401, 200])
    expect(keyOf(a)).toBe(keyOf(b))
  })

  test('stays when a replica starts with an empty folder, and leaves the database once API_KEYS is set', async () => {
    await using replicas = await startReplicas(1, { API_KEYS: undefined })
    const [server] = replicas
    const old = keyOf(server)
    const empty = () => rmSync(server.env.DATA_DIR, { recursive: true })
    empty()
    await restart(server)
    expect(keyOf(server)).toBe(old)

    await restart(server, { API_KEYS: 'a-key-of-the-owner' })
    expect(await statusOf(server, old)).toBe(401)
    empty()
    await restart(server, { API_KEYS: undefined })
    expect(await statusOf(server, old)).toBe(401)
  })
})
