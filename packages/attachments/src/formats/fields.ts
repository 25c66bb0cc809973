/** One `Label: value` line for each field that has a value. */
export function fieldLines(fields: Record<string, string | null | undefined>): string {
  return Object.entries(fields)
    .flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []))
    .join('\n')
}

/** A table's row. Empty cells keep their place, so that values stay under their headings. */
export function tableRow(cells: readonly (string | undefined)[]): string {
  const texts = Array.from(cells, (cell = '') => cell.replace(/\s+/g, ' ').trim().replaceAll('|', '\\|'))
  return `| ${texts.join(' | ')} |`
}
