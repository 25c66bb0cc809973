import { deflateSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
const HELVETICA = '/Subtype/Type1/BaseFont/Helvetica'

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)

export function zip(parts) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
}

function relations(...pairs) {
  const list = pairs.map(
    ([type, to], id) => `<Relationship Id="r${id}" Type="${OFFICE}/${type}" Target="${to}"/>`,
  )
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.join('')}</Relationships>`
}

export function docx(body, footer = '') {
  return zip({
    '_rels/.rels': relations(['officeDocument', 'word/document.xml']),
    'word/_rels/document.xml.rels': relations(['footer', 'footer1.xml']),
    'word/document.xml': `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/footer1.xml': `<w:ftr ${WORD}>${footer}</w:ftr>`,
  })
}

export function xlsx({ rows, strings = '', styles = '', properties = '' }) {
  return zip({
    '_rels/.rels': relations(['officeDocument', '/xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', 'b.xml'],
      ['worksheet', '/xl/a.xml'],
      ['sharedStrings', 'strings.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/workbook.xml': `<workbook>${properties}<sheets><sheet name="R&amp;D" r:id="r0"/><sheet name="Old" state="hidden" r:id="r1"/></sheets></workbook>`,
    'xl/b.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/a.xml': '<x:worksheet><x:row><x:c><x:v>7</x:v></x:c></x:row></x:worksheet>',
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
  })
}

/** Each page is its text as a PDF string, or a buffer of drawing commands. */
export function pdf(pages, { font = HELVETICA, trailer = '', catalog = '' } = {}) {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${3 + index * 2} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, index) => {
      const stream = deflateSync(typeof page === 'string' ? `BT/F 12 Tf 50 700 Td ${page} Tj ET` : page)
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${4 + index * 2} 0 R/Resources<</Font<</F<</Type/Font${font}>>>>>>>>`,
        `<</Filter/FlateDecode/Length ${stream.length}>>stream\n${stream.toString('latin1')}\nendstream`,
      ]
    }),
  ]
  let file = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${index + 1} 0 obj\n${object}\nendobj\n`
  }
  const end = `trailer<</Root 1 0 R/Size ${objects.length + 1}${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`
  return Buffer.from(file + table + end, 'latin1')
}
