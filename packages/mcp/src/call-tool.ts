import type { CallToolResult } from '@modelcontextprotocol/server'
import { ApiError, type Operation, validate } from '@openagentemail/tool-schema'
import { failure } from './results/failure.ts'
import { fenced, neutralised } from './results/fence.ts'
import { smallerLimit } from './results/page.ts'
import { RESULT_BYTES, shortenedUntil, sizeOf } from './results/size.ts'
import { windowOf } from './results/window.ts'
import type { McpTool } from './tools.ts'

/** Runs an operation: in this process for HTTP, and through REST for stdio. A refusal is an ApiError. */
export type Invoke = (operation: Operation, input: Record<string, unknown>) => Promise<unknown>

async function succeed(
  tool: McpTool,
  given: Record<string, unknown>,
  invoke: Invoke,
  limit?: number,
): Promise<CallToolResult> {
  const { operation } = tool
  const input = Object.fromEntries(Object.entries(given).filter(([name]) => name in operation.input.entries))
  const whole = (await invoke(operation, limit ? { ...input, limit } : input)) as object
  let output = windowOf(operation, whole, given)
  if (limit) {
    const notice = `This result was cut to ${limit} rows to fit. For the rest, call again with nextCursor as cursor.`
    output = { ...output, truncated: { notice } }
  }

  const present = operation.tool.untrusted ? fenced : neutralised
  let structuredContent = present(output)
  let text = JSON.stringify(structuredContent, null, 2)
  const size = Buffer.byteLength(text)
  if (size > RESULT_BYTES) {
    // Asking again for fewer rows gives a cursor that starts exactly where the result stops.
    const smaller = smallerLimit(tool, whole, RESULT_BYTES / size)
    if (smaller) return succeed(tool, given, invoke, smaller)
    const notice = `Long values in this result were cut to fit. They are whole in the REST API (${operation.route.path}).`
    const shortened = shortenedUntil(output, (candidate) => sizeOf(present(candidate)) <= RESULT_BYTES)
    structuredContent = { ...present(shortened), truncated: { notice } }
    text = JSON.stringify(structuredContent, null, 2)
  }
  return {
    content: [{ type: 'text', text }],
    structuredContent: structuredContent as Record<string, unknown>,
  }
}

/** A refusal comes back as a result, so that the model reads it and can put the call right. */
export async function callTool(tool: McpTool, args: unknown, invoke: Invoke): Promise<CallToolResult> {
  try {
    return await succeed(tool, validate(tool.arguments, args ?? {}), invoke)
  } catch (error) {
    if (error instanceof ApiError) return failure(error, tool.listing.name)
    throw error
  }
}
