import assert from 'node:assert/strict'
import { CLIENT_INFO, connect, HANDSHAKE_REVISIONS, post, resultOf, STATELESS_REVISION } from '../clients.ts'
import { toolLosses } from '../compare/schemas.ts'
import type { Deployment } from '../deployment.ts'
import type { Baseline } from '../recordings/baseline.ts'
import type { Report } from '../report.ts'

interface Answer {
  result?: {
    supportedVersions?: string[]
    capabilities?: { tools?: object }
    content?: Array<{ text: string }>
  }
  error?: { code: number; data?: { supported?: string[] } }
}

const OVERLAPPING_CALLS = 24

export async function checkProtocol(
  { check }: Report,
  server: Deployment,
  upstream: Baseline,
): Promise<void> {
  for (const revision of [...HANDSHAKE_REVISIONS, STATELESS_REVISION]) {
    await check(`${revision}: a client connects, lists the tools and calls one`, async () => {
      await using client = await connect(server, revision)
      const { count } = await resultOf<{ count: number }>(client, 'list_messages', {
        mailbox: 'INBOX',
        limit: 2,
      })
      assert.equal(count, 2)
      return upstream.toolsList.tools.flatMap((tool) => toolLosses(tool, client.tools))
    })
  }
  for (const revision of HANDSHAKE_REVISIONS) {
    await check(`${revision}: a wrong token gets 401`, () =>
      assert.rejects(connect({ ...server, token: 'wrong' }, revision), { code: 401 }),
    )
  }

  async function stateless(
    method: string,
    { version = STATELESS_REVISION, headers = {}, params = {} } = {},
  ): Promise<Answer & { status: number }> {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': version,
      'io.modelcontextprotocol/clientCapabilities': {},
      'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    }
    const repeated = { 'mcp-protocol-version': version, 'mcp-method': method, ...headers }
    const response = await post(server, method, { ...params, _meta }, repeated)
    return { ...((await response.json()) as Answer), status: response.status }
  }

  await check(`${STATELESS_REVISION}: a wrong token gets 401`, async () => {
    assert.equal((await stateless('tools/list', { headers: { authorization: 'Bearer wrong' } })).status, 401)
  })
  await check(`${STATELESS_REVISION}: server/discover names the revision and the tools`, async () => {
    const { result } = await stateless('server/discover')
    assert(result?.supportedVersions?.includes(STATELESS_REVISION), 'supportedVersions lacks it.')
    assert(result?.capabilities?.tools, 'capabilities lacks tools.')
  })
  const wrongHeaders = {
    'mcp-protocol-version': '2025-11-25',
    'mcp-method': 'tools/list',
    'mcp-name': 'list_folders',
  }
  for (const [header, wrong] of Object.entries(wrongHeaders)) {
    await check(`${STATELESS_REVISION}: ${header} at odds with the body gets -32020`, async () => {
      const params = { name: 'list_accounts', arguments: {} }
      const headers = { 'mcp-name': params.name, [header]: wrong }
      const { status, error } = await stateless('tools/call', { params, headers })
      assert.deepEqual([status, error?.code], [400, -32020])
    })
  }
  await check('an unknown revision gets -32022, and the supported ones', async () => {
    const { status, error } = await stateless('tools/list', { version: '2099-01-01' })
    assert.deepEqual([status, error?.code], [400, -32022])
    assert(
      error?.data?.supported?.includes(STATELESS_REVISION),
      `data.supported lacks ${STATELESS_REVISION}.`,
    )
  })

  await check(
    `${OVERLAPPING_CALLS} overlapping calls with one request id each get their own answer`,
    async () => {
      const { messages } = upstream.scenario.seed
      const wanted = Array.from({ length: OVERLAPPING_CALLS / messages.length }, () => messages).flat()
      await Promise.all(
        wanted.map(async ({ ref, account, mailbox, internalDate }) => {
          const input = { account, mailbox, uid: server.placeholders.get(`uid:${ref}`) }
          const response = await post(server, 'tools/call', { name: 'get_message', arguments: input })
          assert.equal(response.status, 200)
          const { result } = (await response.json()) as Answer
          // No two seeded messages arrived at the same time.
          assert.equal(
            JSON.parse(result?.content?.[0]?.text ?? '{}').date,
            new Date(internalDate).toISOString(),
          )
        }),
      )
    },
  )
}
