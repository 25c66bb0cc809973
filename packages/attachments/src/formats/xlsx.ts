import type { Extracted } from '../types.ts'
import { tableRow } from './fields.ts'
import type { OfficePackage } from './office-package.ts'
import { formatNumber, readNumberFormats } from './xlsx-formats.ts'

interface Workbook {
  strings: string[]
  formats: string[]
  countsFrom1904: boolean
  hasUncalculated: boolean
}

interface Cell {
  column: number
  type: string
  style: number
  value: string
  formula: string | undefined
}

const UNCALCULATED = 'Some formulas were saved without a result, and are shown as formulas.'

export function extractXlsx(office: OfficePackage, main: string): Extracted {
  const relations = office.relationsOf(main)
  const partOf = (type: string): string | undefined => relations.find((found) => found.type === type)?.part
  const workbook: Workbook = {
    strings: readStrings(office, partOf('sharedStrings')),
    formats: readNumberFormats(office, partOf('styles')),
    countsFrom1904: false,
    hasUncalculated: false,
  }
  const sheets: string[] = []
  office.walk(main, {
    open(element, { name, id, state = 'visible', date1904 }): void {
      if (date1904 === '1' || date1904 === 'true') workbook.countsFrom1904 = true
      if (element !== 'sheet') return
      const rows = readRows(office, relations.find((found) => found.id === id)?.part ?? '', workbook)
      sheets.push([`[${state === 'visible' ? 'Sheet' : 'Hidden sheet'}: ${name}]`, ...rows].join('\n'))
    },
  })
  return {
    format: 'xlsx',
    text: sheets.join('\n\n'),
    notice: workbook.hasUncalculated ? UNCALCULATED : undefined,
  }
}

/** Walks a part, giving each value, text and formula. Phonetic guides (`rPh`) repeat a text, and are left out. */
function walkValues(
  office: OfficePackage,
  part: string,
  open: (name: string, attributes: Record<string, string>) => void,
  close: (name: string, text: string) => void,
): void {
  let text = ''
  let isPhonetic = false
  office.walk(part, {
    open(name, attributes): void {
      text = ''
      isPhonetic ||= name === 'rPh'
      open(name, attributes)
    },
    text(piece): void {
      text += piece
    },
    close(name): void {
      if (!isPhonetic) close(name, text)
      if (name === 'rPh') isPhonetic = false
    },
  })
}

function readStrings(office: OfficePackage, part: string | undefined): string[] {
  const strings: string[] = []
  if (!part) return strings
  walkValues(
    office,
    part,
    (name) => name === 'si' && strings.push(''),
    (name, text) => {
      if (name === 't') strings[strings.length - 1] += text
    },
  )
  return strings
}

function readRows(office: OfficePackage, part: string, workbook: Workbook): string[] {
  const rows: string[] = []
  let cells: string[] = []
  let cell: Cell | undefined
  walkValues(
    office,
    part,
    (name, { r: reference, t: type = 'n', s: style }) => {
      if (name !== 'c') return
      const column = columnOf(reference) ?? (cell?.column ?? -1) + 1
      cell = { column, type, style: Number(style ?? 0), value: '', formula: undefined }
    },
    (name, text) => {
      if (!cell) return
      if (name === 'v' || name === 't') cell.value += text
      else if (name === 'f') cell.formula = text
      else if (name === 'c') {
        const shown = shownIn(cell, workbook)
        if (shown) cells[cell.column] = shown
      } else if (name === 'row') {
        if (cells.length > 0) rows.push(tableRow(cells))
        cells = []
        cell = undefined
      }
    },
  )
  return rows
}

function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0]
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined
}

function shownIn({ type, style, value, formula }: Cell, workbook: Workbook): string {
  if (value === '') {
    if (formula === undefined || type === 'str') return ''
    workbook.hasUncalculated = true
    return `=${formula}`
  }
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE'
  if (type === 'n')
    return formatNumber(Number(value), workbook.formats[style] ?? 'General', workbook.countsFrom1904)
  const text = type === 's' ? (workbook.strings[Number(value)] ?? '') : value
  // Characters that XML cannot hold are written as _x000D_.
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
}
