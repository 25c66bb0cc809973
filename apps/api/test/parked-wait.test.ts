import { setTimeout as sleep } from 'node:timers/promises'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startServer } from '@openagentemail/testkit/server'
import { postgresql } from '@openagentemail/testkit/storage'
import { expect, test } from 'vitest'

test.skipIf(!installed('postgresql'))(
  'on PostgreSQL, a wait over MCP outlasts the half-minute check for lost wake-ups',
  { timeout: 240_000 },
  async () => {
    await using server = await startServer({ engine: postgresql, env: { MCP_MAX_WAIT_SECONDS: 120 } })
    const { address, token } = await server.identity()
    const params = { name: 'mail_wait_for', arguments: { address, timeoutSec: 120 } }
    const waiting = server.request('POST', '/mcp', {
      token,
      headers: { accept: 'application/json, text/event-stream' },
      body: { jsonrpc: '2.0', id: 1, method: 'tools/call', params },
    })
    await Promise.race([waiting, sleep(35_000)])
    await server.deliver(address, { subject: 'Late' })
    const { result } = await (await waiting).json()
    expect(result.content[0].text).toContain('"subject": "Late"')
  },
)
