import { describeBodies } from '@openagentemail/mime'
import { DomUtils, parseDocument } from 'htmlparser2'
import mammoth from 'mammoth'
import type { Extracted } from '../types.ts'
import { withoutHiddenRuns } from './docx-hidden.ts'
import { tableRow } from './fields.ts'
import { OfficePackage } from './office-package.ts'

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number]

/** Word's own limit. */
const MAX_COLUMNS = 63

export async function extractDocx(original: OfficePackage, main: string): Promise<Extracted> {
  // Mammoth has no limit on depth, and its time grows with the square of it.
  original.walk(main, {})
  const office = new OfficePackage(withoutHiddenRuns(original.content))
  const { value: html } = await mammoth.convertToHtml(
    { buffer: Buffer.from(office.content) },
    {
      externalFileAccess: false,
      includeEmbeddedStyleMap: false,
      styleMap: ['comment-reference => sup'],
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  )
  const sections = [
    ...margins(office, main, 'header'),
    textOf(withFlatTables(html)),
    ...margins(office, main, 'footer'),
  ]
  return { format: 'docx', text: sections.filter(Boolean).join('\n\n') }
}

function textOf(html: string): string {
  return describeBodies({ subject: '', from: '', html }).text
}

/** Mail uses tables for layout, so its reader drops empty cells. Here they hold data, and columns must stay. */
function withFlatTables(html: string): string {
  const document = parseDocument(html)
  // Innermost first.
  for (const table of DomUtils.getElementsByTagName('table', document).reverse()) {
    const rows = rowsOf(table).join('\n')
    table.name = 'pre'
    table.children = parseDocument(rows.replaceAll('&', '&amp;').replaceAll('<', '&lt;')).children
  }
  return DomUtils.getOuterHTML(document, { encodeEntities: 'utf8' })
}

function rowsOf(table: Element): string[] {
  const coveredUntil: number[] = []
  return DomUtils.getElementsByTagName('tr', table).map((row, index) => {
    const cells: string[] = []
    for (const cell of DomUtils.getElementsByTagName((name) => name === 'td' || name === 'th', row)) {
      while ((coveredUntil[cells.length] ?? 0) > index) cells.push('')
      const columns = Math.min(Number(cell.attribs.colspan) || 1, MAX_COLUMNS)
      for (let column = 0; column < columns; column++) {
        coveredUntil[cells.length] = index + (Number(cell.attribs.rowspan) || 1)
        cells.push(column === 0 ? textOf(DomUtils.getInnerHTML(cell)) : '')
      }
    }
    return tableRow(cells)
  })
}

/** Mammoth leaves out headers and footers, where letters have their address and bank details. */
function margins(office: OfficePackage, main: string, kind: 'header' | 'footer'): string[] {
  const parts = office.relationsOf(main).filter(({ type }) => type === kind)
  const texts = parts.map(({ part }) => {
    let text = ''
    let element = ''
    office.walk(part, {
      open(name): void {
        element = name
        if (name === 'p' || name === 'br' || name === 'tab') text += ' '
      },
      text(piece): void {
        if (element === 't') text += piece
      },
      close(): void {
        element = ''
      },
    })
    return text.replace(/\s+/g, ' ').trim()
  })
  return [...new Set(texts)].filter(Boolean).map((text) => `[Page ${kind}] ${text}`)
}
