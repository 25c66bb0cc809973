import type { ImportRemark, ImportSummary } from '@openagentemail/tool-schema'
import type { Logger } from '../log.ts'

const MAX_EXAMPLES = 5

function addRemark(remarks: ImportRemark[], name: string, reason: string): void {
  const remark = remarks.find((known) => known.reason === reason)
  if (!remark) return void remarks.push({ reason, count: 1, examples: [name] })
  remark.count++
  if (remark.examples.length < MAX_EXAMPLES) remark.examples.push(name)
}

/** Builds a summary. A reason is a fixed text, so that the summary stays short however much it applies to. */
export class Tally {
  readonly summary: ImportSummary = { counts: [], leftOut: [], warnings: [] }

  count(kind: string, imported: number, earlier: number): void {
    this.summary.counts.push({ kind, imported, earlier })
  }

  leaveOut(name: string, reason: string): void {
    addRemark(this.summary.leftOut, name, reason)
  }

  warn(name: string, reason: string): void {
    addRemark(this.summary.warnings, name, reason)
  }
}

export function logSummary(log: Logger, { counts, leftOut, warnings }: ImportSummary, message: string): void {
  log.info({ counts }, message)
  for (const { reason, ...which } of leftOut) log.warn(which, `Left out of the import. ${reason}`)
  for (const { reason, ...which } of warnings) log.warn(which, reason)
}
