import { createHash } from 'node:crypto'
import { createHttpTransport, type Invoke, type ToolRequest, type Toolset } from '@openagentemail/mcp'
import type { Caller } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { nameTrace, startTrace } from '../monitoring/trace.ts'
import { VERSION } from '../version.ts'
import { jsonReader } from './body.ts'
import type { App, HttpContext, HttpDeps } from './context.ts'
import { toRefusal } from './errors.ts'
import { endHttpTrace } from './tracing.ts'

interface RpcMessage {
  method?: unknown
  params?: { name?: unknown; requestId?: unknown }
}

/** A cancellation is a request of its own, which may reach another replica than the call did. */
function cancelTopic(caller: Caller, requestId: unknown): string {
  return `cancel:${createHash('sha256').update(`${caller.key} ${requestId}`).digest('base64url')}`
}

/** From 2026-07-28 on, a bad tool name must get a JSON-RPC error, which the transport gives. */
function wantsOnlyJsonRpc(c: HttpContext): boolean {
  return (c.env.incoming.headers['mcp-protocol-version'] ?? '') >= '2026-07-28'
}

function requireKnownTool(tools: Toolset, { method, params }: RpcMessage): void {
  if (method !== 'tools/call') return
  const tool = params?.name
  if (typeof tool !== 'string' || !tool) throw new ApiError('tool_required', 'tools/call needs params.name.')
  if (!tools.has(tool)) {
    throw new ApiError('forbidden_tier', 'This token has no such tool. Call tools/list.', {
      tool: tool.slice(0, 100),
    })
  }
}

/** These are answered in HTTP, where a client's own retry and sign-in logic can see them. */
function isHttpRefusal({ code, details }: ApiError): boolean {
  return code === 'forbidden_tier' || details.bucket === 'read' || details.bucket === 'write'
}

export function mountMcp(
  app: App,
  { backend, accounts, log, report, requireCaller, clientIp }: HttpDeps,
): void {
  const transport = createHttpTransport()
  const readJson = jsonReader(backend.maxBodyBytes)

  function invoker(
    c: HttpContext,
    caller: Caller,
    request: ToolRequest,
    inBatch: boolean,
    onRefusal: (error: ApiError) => void,
  ): Invoke {
    return async (operation, input) => {
      // Each call of a batch is reported by itself, under the batch's id.
      const trace = inBatch ? { ...startTrace('mcp', '', c.env.trace.id), caller: caller.key } : c.env.trace
      nameTrace(trace, operation, 'mcp')
      let cancelled: AbortController | undefined
      let unsubscribe: (() => void) | undefined
      const signal = (): AbortSignal => {
        if (cancelled) return cancelled.signal
        cancelled = new AbortController()
        const cancel = (): void => cancelled?.abort()
        unsubscribe = backend.subscribe(cancelTopic(caller, request.id), cancel)
        if (c.env.outgoing.destroyed) cancel()
        else c.env.outgoing.once('close', cancel)
        return cancelled.signal
      }
      try {
        return await backend.run(caller, operation, input, { via: 'mcp', ip: clientIp(c), signal })
      } catch (error) {
        const refusal = toRefusal(error, log, trace.id)
        trace.refusal = refusal
        onRefusal(refusal)
        throw refusal
      } finally {
        unsubscribe?.()
        if (inBatch) endHttpTrace(report, trace, 200)
      }
    }
  }

  app.post('/mcp', async (c) => {
    // Until it turns out to be a tool call.
    c.env.trace.interface = 'mcp'
    c.env.trace.reads = true
    const caller = await requireCaller(c)
    const body = await readJson(c)
    if (body === undefined) throw new ApiError('invalid_json', 'The body must be a JSON-RPC message.')
    const tools = backend.toolsFor(caller)
    const single = Array.isArray(body) ? undefined : ((body ?? {}) as RpcMessage)
    const accountTools = caller.kind === 'account' ? accounts.allTools() : undefined
    if (single && !accountTools && !wantsOnlyJsonRpc(c)) requireKnownTool(tools, single)
    if (single?.method === 'notifications/cancelled')
      await backend.publish(cancelTopic(caller, single.params?.requestId))

    let refusal: ApiError | undefined
    const response = await transport(c.req.raw, body, {
      version: VERSION,
      tools,
      accountTools,
      fencing: accounts.settings.UNTRUSTED_FENCING,
      address: caller.kind === 'identity' ? caller.mailbox.address : undefined,
      invokeFor: (request) =>
        invoker(c, caller, request, !single, (error) => {
          refusal = error
        }),
    })
    if (single && refusal && isHttpRefusal(refusal)) throw refusal
    return response
  })
}
