export type Cell = string | number | null | undefined

export interface Table {
  title: string
  /** The columns are the rows' keys, in the order in which they first appear. */
  rows: Array<Record<string, Cell>>
  /** Wrong answers and missed checks. Any one fails the run. */
  failures?: string[]
}

/** Numbers keep three digits, or all those before the point. */
export function show(cell: Cell): string {
  if (typeof cell !== 'number') return (cell ?? '').replaceAll('|', '\\|')
  return cell.toLocaleString(
    'en',
    cell < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`
}

export function toMarkdown({ title, rows, failures = [] }: Table): string {
  const columns = [...new Set(rows.flatMap(Object.keys))]
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((name) => show(row[name]))),
  ]
  const table = rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`) : []
  const blocks = [[`### ${title}`], table, failures.map((failure) => `- **Failed:** ${failure}`)]
  return blocks.flatMap((block) => (block.length > 0 ? `${block.join('\n')}\n` : [])).join('\n')
}

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').slice(0, 400)
}
