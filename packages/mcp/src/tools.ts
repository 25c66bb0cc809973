import type { Tool as ToolListing } from '@modelcontextprotocol/server'
import {
  type InputSchema,
  isAccountTool,
  jsonSchemaOf,
  type Operation,
  type Tool,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'

export type ToolOperation = Operation & { tool: Tool }

export interface McpTool {
  operation: ToolOperation
  /** What the tool takes, which may be narrower or wider than the operation's input. */
  arguments: InputSchema
  listing: ToolListing
}

/** By tool name, in listing order. */
export type Toolset = ReadonlyMap<string, McpTool>

const truncated = v.optional(
  v.pipe(
    v.object({ notice: v.string() }),
    v.description('Present when the result was cut: how to get the rest.'),
  ),
)

function argumentsOf(operation: ToolOperation): InputSchema {
  const { input, tool } = operation
  const offered = Object.entries(input.entries).filter(([name]) => !tool.omit?.includes(name))
  const entries = { ...Object.fromEntries(offered), ...tool.arguments }
  // claude-mail-mcp ignored undeclared arguments, so its callers may send some.
  return isAccountTool(operation) ? v.object(entries) : v.strictObject(entries)
}

/** None for a bare array, which MCP cannot describe, or for a file, which structured content would send twice. */
function outputSchemaOf({ output, tool }: ToolOperation): ToolListing['outputSchema'] {
  const { entries } = output as Partial<InputSchema>
  if (!entries || 'content_base64' in entries) return undefined
  return jsonSchemaOf(v.object({ ...entries, ...tool.results, truncated })) as ToolListing['outputSchema']
}

function toTool(operation: ToolOperation): McpTool {
  const { tool, tier, description } = operation
  const input = argumentsOf(operation)
  const annotations = {
    readOnlyHint: tier === 'read',
    idempotentHint: tool.idempotent ?? tier === 'read',
    destructiveHint: tool.destructive ?? false,
    openWorldHint: true,
    ...(tool.untrusted && { untrustedContentHint: true }),
  }
  return {
    operation,
    arguments: input,
    listing: {
      name: tool.name,
      title: tool.title,
      description,
      inputSchema: jsonSchemaOf(input) as ToolListing['inputSchema'],
      outputSchema: outputSchemaOf(operation),
      annotations,
    },
  }
}

/** Build it once: converting the schemas costs far more than serving a call. */
export function toolsetOf(operations: readonly Operation[]): Toolset {
  const withTools = operations.filter((operation): operation is ToolOperation => operation.tool !== undefined)
  return new Map(withTools.map((operation) => [operation.tool.name, toTool(operation)]))
}
