import { format, getFormatFromId, isDateFormat } from 'numfmt'
import type { OfficePackage } from './office-package.ts'

const DATE = 'yyyy-mm-dd'
const DAYS_FROM_1900_TO_1904 = 1462

/** Each cell style's number format. */
export function readNumberFormats(office: OfficePackage, part: string | undefined): string[] {
  const custom = new Map<number, string | undefined>()
  const ids: number[] = []
  let inCellStyles = false
  if (!part) return []
  office.walk(part, {
    open(name, { numFmtId, formatCode }): void {
      if (name === 'cellXfs') inCellStyles = true
      else if (name === 'numFmt' && ids.length === 0) custom.set(Number(numFmtId), formatCode)
      else if (name === 'xf' && inCellStyles) ids.push(Number(numFmtId ?? 0))
    },
    close(name): void {
      if (name === 'cellXfs') inCellStyles = false
    },
  })
  return ids.map((id) => custom.get(id) ?? builtInFormat(id))
}

/** Dates that Excel shows in the reader's own locale are given as ISO 8601, since 3/4/27 could be either. */
function builtInFormat(id: number): string {
  if (id === 22) return `${DATE} hh:mm`
  if (id === 32 || id === 33) return 'hh:mm:ss'
  // 27 to 36 and 50 to 58 are East Asian dates (ECMA-376 part 1, §18.8.30).
  if (id === 14 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return DATE
  // The built-in currency is the reader's own, so the file does not say that it is dollars.
  return (getFormatFromId(id) || 'General').replace(/"\$"|\\?\$/g, '')
}

export function formatNumber(value: number, pattern: string, countsFrom1904: boolean): string {
  // General shows as many digits as the column has room for, and an order number needs them all.
  if (/^(?:general|@)$/i.test(pattern)) return String(Number(value.toPrecision(15)))
  try {
    const isShifted = countsFrom1904 && isDateFormat(pattern) && !/\[(?:h+|m+|s+)\]/i.test(pattern)
    return format(pattern, isShifted ? value + DAYS_FROM_1900_TO_1904 : value)
  } catch {
    // One format that cannot be parsed must not cost the whole workbook.
    return String(value)
  }
}
