import * as v from 'valibot'
import { described, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const remark = v.object({
  reason: v.string(),
  count: v.number(),
  examples: described(v.array(v.string()), 'The first few that it applies to.'),
})
export type ImportRemark = v.InferOutput<typeof remark>

const summary = v.object({
  counts: v.array(
    v.object({
      kind: v.string(),
      imported: v.number(),
      earlier: described(v.number(), 'Brought by an earlier import, and not touched again.'),
    }),
  ),
  leftOut: v.array(remark),
  warnings: described(v.array(remark), 'What came, and needs the owner’s attention.'),
})
export type ImportSummary = v.InferOutput<typeof summary>

const progress = v.object({
  state: v.picklist(['none', 'no-mailbox', 'reading', 'failing', 'done']),
  reason: v.optional(described(v.string(), 'Why the catch-all mailbox cannot be read.')),
  summary: v.optional(described(summary, 'Of the tasks, once done.')),
})
export type ImportProgress = v.InferOutput<typeof progress>

const importDataFolder = defineOperation({
  name: 'importDataFolder',
  description:
    'Imports a data folder of OpenAgentEmail 0.x, all or nothing, and leaves its files unchanged. ' +
    'Its mail and tasks follow from the catch-all mailbox.',
  route: { method: 'POST', path: '/v1/import' },
  input: v.strictObject({ folder: described(text(1, 4096), 'A path on the server’s machine.') }),
  output: summary,
  example: { folder: '/srv/openagentemail/data' },
  access: { needs: 'admin' },
  tier: 'critical',
})

const getImportProgress = defineOperation({
  name: 'getImportProgress',
  description: 'Whether the mail and tasks of the latest import have come from the catch-all mailbox.',
  route: { method: 'GET', path: '/v1/import' },
  input: v.strictObject({}),
  output: progress,
  example: {},
  access: { needs: 'admin' },
  tier: 'read',
})

export const importOperations = [importDataFolder, getImportProgress] as const
