import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { createClient } from '@openagentemail/client'
import { accountOperations, agentOperations, operations } from '@openagentemail/tool-schema'
import { createToolServer, type ToolService } from './server.ts'
import { toolsetOf } from './tools.ts'

const ASK_TIMEOUT_MS = 2000

export interface StdioOptions {
  url: string | undefined
  token: string
  version: string
}

export function serveToolsOverStdio(service: () => ToolService | Promise<ToolService>): void {
  serveStdio(async () => createToolServer(await service()))
}

/** Serves the tools on standard input and output, by calling a server's REST API. */
export function serveOverStdio({ url, token, version }: StdioOptions): void {
  const client = createClient({ url, token, headers: { 'x-oae-via': 'stdio' } })
  // A server that is down now may be up by the first call, so its silence only costs the tailored list.
  const asked = client.whoAmI({}, { signal: AbortSignal.timeout(ASK_TIMEOUT_MS) }).catch(() => undefined)

  serveToolsOverStdio(async () => {
    const me = await asked
    const offered = me
      ? operations.filter((op) => 'tool' in op && me.tools.includes(op.tool.name))
      : agentOperations
    return {
      version,
      tools: toolsetOf(offered),
      address: me?.address,
      fencing: me?.fencing,
      accountTools: me?.kind === 'account' ? toolsetOf(accountOperations) : undefined,
      invokeFor:
        ({ signal }) =>
        (operation, input) =>
          client.call(operation, input, { signal }),
    }
  })
}
