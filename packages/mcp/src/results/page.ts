import type { McpTool } from '../tools.ts'

/** A lower `limit` under which an oversized page should fit, or undefined if the tool has none to offer. */
export function smallerLimit({ listing }: McpTool, output: object, share: number): number | undefined {
  const limit = listing.inputSchema.properties?.limit as { enum?: number[] } | undefined
  const rows = Object.values(output).find(Array.isArray)
  if (!limit || !rows) return undefined
  const fitting = Math.max(1, Math.floor(rows.length * share * 0.95))
  const chosen = limit.enum ? (limit.enum.findLast((size) => size <= fitting) ?? limit.enum[0]) : fitting
  return chosen !== undefined && chosen < rows.length ? chosen : undefined
}
