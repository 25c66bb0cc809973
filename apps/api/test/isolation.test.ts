import { createClient } from '@openagentemail/client'
import { agentOperations, allScopes, pathFields } from '@openagentemail/tool-schema'
import { beforeAll, describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

// Every declaration's example acts on this address. Replayed by anyone else, it must not reach it.
const VICTIM = 'qa@agents.test'
const SECRET = 'Secret-of-the-victim'

// Each gives the victim one of every thing that a route can name, marked with the secret, and returns their ids
// by collection path.
const furnishers = Object.values(import.meta.glob('./victims/*.ts', { eager: true }))

const server = useServer({
  env: {
    MCP_MAX_WAIT_SECONDS: 1,
    REST_RATE_PER_MIN: 0,
    MCP_RATE_WRITE_PER_MIN: 0,
    ...Object.assign({}, ...furnishers.map(({ env }) => env)),
  },
})
const outsiders = {}
const resources = {}
let victim

/** The example, aimed at things that really exist. */
function aimed({ example, route, name }) {
  const field = pathFields(route).find((field) => field !== 'address')
  if (!field) return example
  const collection = route.path.slice(0, route.path.indexOf(`/:${field}`))
  if (!resources[collection])
    throw new Error(`Nothing in victims/ makes anything under ${collection}, which ${name} needs.`)
  return { ...example, [field]: resources[collection] }
}

/** All that the victim's owner can see of it. */
async function snapshot() {
  const reads = agentOperations.filter(({ tier, route }) => tier === 'read' && route.method === 'GET')
  const results = await Promise.all(
    reads.map((operation) => victim.client.call(operation, aimed(operation)).catch(({ code }) => code)),
  )
  return JSON.stringify(results, (key, value) => (key === 'queryNow' ? undefined : value))
}

async function overMcp(token, { tool }, input) {
  const args = Object.fromEntries(Object.entries(input).filter(([name]) => !tool.omit?.includes(name)))
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: tool.name, arguments: args } }
  return (await server.request('POST', '/mcp', { token, body })).text()
}

beforeAll(async () => {
  const parent = await server.identity({ localpart: 'parent', scopes: allScopes })
  const child = async (creator, input) => {
    const { address, token } = await creator.client.createIdentity({
      ...input,
      scopes: allScopes.filter((scope) => !scope.startsWith('identities:')),
    })
    return { address, token, client: createClient({ url: server.url, token }) }
  }
  victim = await child(parent, { localpart: 'qa', name: SECRET })
  await server.identity({ localpart: 'ops' })
  for (const { furnish } of furnishers) Object.assign(resources, await furnish(server, victim, SECRET))
  Object.assign(outsiders, {
    'an unscoped identity': await server.identity(),
    'an identity with every scope': await server.identity({ scopes: allScopes }),
    'an identity with no scope': await server.identity({ scopes: [] }),
    'a sibling': await child(parent, {}),
    'a look-alike address': await server.identity({ localpart: 'qa.' }),
    'a wrong token': { token: 'oa_wrong', client: createClient({ url: server.url, token: 'oa_wrong' }) },
  })
})

describe.each(agentOperations)('$name', (operation) => {
  test('gives an outsider nothing of the victim’s, and changes nothing of it', async () => {
    const input = aimed(operation)
    const namesVictim = JSON.stringify(input).includes(VICTIM) || pathFields(operation.route).length > 0
    const before = await snapshot()
    expect(before).toContain(SECRET)

    for (const [who, { client, token }] of Object.entries(outsiders)) {
      const outcome = await client.call(operation, input).catch((error) => error)
      if (namesVictim || operation.access.needs === 'admin')
        expect([401, 403, 404], who).toContain(outcome.status)
      expect(JSON.stringify(outcome), who).not.toContain(SECRET)
      if (operation.tool) expect(await overMcp(token, operation, input), who).not.toContain(SECRET)
    }
    expect(await snapshot()).toBe(before)
  })

  test.runIf(operation.access.needs !== 'any')('is closed to a token that lacks its scope', async () => {
    const { client } = await server.identity({
      scopes: allScopes.filter((scope) => scope !== operation.access.needs),
    })
    await expect(client.call(operation, aimed(operation))).rejects.toMatchObject({
      code: 'forbidden: insufficient_scope',
    })
  })
})
