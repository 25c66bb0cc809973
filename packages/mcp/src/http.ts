import {
  type AuthInfo,
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server'
import { ApiError } from '@openagentemail/tool-schema'
import { createToolServer, type ToolService } from './server.ts'

const BOTH_TYPES = 'application/json, text/event-stream'
const LAST_REVISION_WITH_BATCHES = '2025-03-26'

/** Answers one POST, whose JSON `body` is already read, statelessly and in plain JSON. */
export type HttpTransport = (request: Request, body: unknown, service: ToolService) => Promise<Response>

/** The SDK wants clients to accept an event stream, which we never send. */
function acceptingBothTypes(request: Request): Request {
  const accept = request.headers.get('accept')
  if (accept?.includes('text/event-stream') && accept.includes('application/json')) return request
  const headers = new Headers(request.headers)
  headers.set('accept', BOTH_TYPES)
  return new Request(request.url, { method: 'POST', headers })
}

function requireBatchesAllowed(request: Request): void {
  const revision = request.headers.get('mcp-protocol-version') ?? LAST_REVISION_WITH_BATCHES
  if (revision <= LAST_REVISION_WITH_BATCHES) return
  throw new ApiError(
    'batch_not_supported',
    'This protocol revision has no batches. Send one request at a time.',
  )
}

export function createHttpTransport(): HttpTransport {
  const modern = createMcpHandler(
    ({ authInfo }) => createToolServer(authInfo?.extra?.service as ToolService),
    {
      legacy: 'reject',
      responseMode: 'json',
      // It would warn that plain JSON carries no mid-call notifications. We send none.
      logger: {},
    },
  )

  return async (given, parsedBody, service) => {
    const request = acceptingBothTypes(given)
    if (Array.isArray(parsedBody)) requireBatchesAllowed(request)
    if (!(await isLegacyRequest(request, parsedBody))) {
      const authInfo: AuthInfo = { token: '', clientId: '', scopes: [], extra: { service } }
      return modern.fetch(request, { parsedBody, authInfo })
    }
    // The handler above would answer `initialize` clients with an event stream.
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    })
    await createToolServer(service).connect(transport)
    return transport.handleRequest(request, { parsedBody })
  }
}
