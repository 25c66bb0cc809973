import { composeMail } from '@openagentemail/mime'
import { afterAll, describe, expect, test } from 'vitest'
import { docx, pdf, xlsx, zip } from '../../test/files.ts'
import { createAttachmentReader } from '../index.ts'

const reader = createAttachmentReader({ timeoutMs: 100_000 })
afterAll(() => reader.close())

const read = (content, labels = {}) =>
  reader.read({ content: Buffer.from(content), contentType: 'application/octet-stream', ...labels })

describe.concurrent('PDF', () => {
  test('has page markers, and a notice for pages without text', async () => {
    expect(await read(pdf(['(Total 1,299.00)', '()', '(Terms)']), { filename: 'a.txt' })).toMatchObject({
      format: 'pdf',
      text: '[Page 1 of 3]\nTotal 1,299.00\n\n[Page 2 of 3]\n\n[Page 3 of 3]\nTerms',
      notice: expect.stringMatching(/scanned: 2\.$/),
    })
  })

  test('says that it is a scan', async () => {
    expect((await read(pdf([Buffer.from('0 0 99 99 re f')]))).notice).toContain('probably a scan')
  })

  test('reads a Japanese font that is not embedded', async () => {
    const font =
      '/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0' +
      '/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>' +
      '/FontDescriptor<</FontName/HeiseiMin-W3/Flags 6>>>>]'
    expect((await read(pdf(['<8ACB6C4266F8>'], { font }))).text).toBe('[Page 1 of 1]\n請求書')
  })

  test('says that it needs a password', async () => {
    const key = `<${'ab'.repeat(32)}>`
    const trailer = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`
    await expect(read(pdf(['(x)'], { trailer }))).rejects.toMatchObject({ reason: 'encrypted' })
  })
})

test('DOCX keeps columns and footers, and drops hidden and deleted text', async () => {
  const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`
  const cell = (text, format = '') => `<w:tc><w:tcPr>${format}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`
  const body =
    `<w:p>${run('Quote')}${run('unseen', '<w:vanish/>')}${run('!', '<w:vanish w:val="0"/>')}<w:del>${run('old')}</w:del></w:p><w:tbl>` +
    `<w:tr>${cell('Seal', '<w:vMerge w:val="restart"/>')}${cell('Größe', '<w:gridSpan w:val="2"/>')}</w:tr>` +
    `<w:tr>${cell('', '<w:vMerge/>')}${cell('')}${cell('&lt;b&gt; &amp; c')}</w:tr></w:tbl>`
  expect(await read(docx(body, `<w:p>${run('Pay by May')}</w:p>`))).toMatchObject({
    format: 'docx',
    text: 'Quote!\n\n| Seal | Größe |  |\n|  |  | <b> & c |\n\n[Page footer] Pay by May',
  })
})

test('DOCX is read with tables nested 20 deep, and refused far deeper', async () => {
  const nested = (depth) =>
    docx(
      `${'<w:tbl><w:tr><w:tc>'.repeat(depth)}<w:p><w:r><w:t>Seal</w:t></w:r></w:p>${'</w:tc></w:tr></w:tbl>'.repeat(depth)}`,
    )
  expect((await read(nested(20))).text).toContain('Seal')
  await expect(read(nested(5000))).rejects.toMatchObject({
    reason: 'too_large',
    message: expect.stringContaining('256 levels'),
  })
})

describe.concurrent('XLSX', () => {
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="&quot;€&quot;#,##0.00"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>' +
    `<cellXfs>${[0, 14, 164, 10, 44, 46].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`

  test('shows every sheet as a person sees it', async () => {
    const strings = '<si><r><t>東</t></r><r><t>京_x000D_|</t></r><rPh><t>トウキョウ</t></rPh></si>'
    const rows =
      '<row><c r="A1" t="s"><v>0</v></c><c r="C1" s="1"><v>46450</v></c><c s="2"><f>A9*2</f><v>1299</v></c></row><row/>' +
      '<row><c s="3"><v>0.125</v></c><c s="4"><v>5</v></c><c><v>123456789012345</v></c><c><v>0.30000000000000004</v></c></row>' +
      '<row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="inlineStr"><is><t>007</t></is></c><c><f>A1+1</f></c></row>'
    expect(await read(xlsx({ rows, strings, styles }))).toMatchObject({
      format: 'xlsx',
      text:
        '[Sheet: R&D]\n| 東京 \\| |  | 2027-03-04 | €1,299.00 |\n| 12.50% | 5.00 | 123456789012345 | 0.3 |\n' +
        '| TRUE | #N/A | 007 | =A1+1 |\n\n[Hidden sheet: Old]\n| 7 |',
      notice: expect.stringContaining('without a result'),
    })
  })

  test('counts dates, but not durations, from 1904 when the workbook does', async () => {
    const rows = '<row><c s="1"><v>44988</v></c><c s="5"><v>1.5</v></c></row>'
    const { text } = await read(xlsx({ rows, styles, properties: '<workbookPr date1904="1"/>' }))
    expect(text).toContain('| 2027-03-04 | 36:00:00 |')
  })
})

test.each([
  ['UTF-8 with a BOM', Buffer.from('\ufeffa;é€\r\n'), 'application/vnd.ms-excel', 'a;é€\n'],
  ['UTF-16', Buffer.from('\ufeffa;é€\r\n', 'utf16le'), 'text/plain; charset=us-ascii', 'a;é€\n'],
  ['Windows-1252', Buffer.from('a;\xe9\x80\r', 'latin1'), null, 'a;é€\n'],
  ['Shift JIS', Buffer.from('938c8b9e', 'hex'), 'Text/CSV; Charset="Shift_JIS"', '東京'],
  ['a wrong type', 'PK,name\n1,a', 'application/pdf', 'PK,name\n1,a'],
])('CSV in %s', async (_, content, contentType, text) => {
  expect(await read(content, { filename: 'RATES.CSV', contentType })).toMatchObject({ format: 'csv', text })
})

test('a charset may come apart from the type', async () => {
  expect((await read(Buffer.from('e4e0', 'hex'), { charset: 'windows-1251' })).text).toBe('да')
})

test.concurrent.each([
  Buffer.from('<html><meta charset=windows-1251><p hidden>no</p><script>no()</script>\xe4\xe0', 'latin1'),
  Buffer.from('\ufeff<!DOCTYPE html>\r\n<p hidden>no</p>\r\nда\r\n', 'utf16le'),
])('HTML gives its visible text (%#)', async (content) => {
  expect(await read(content)).toMatchObject({ format: 'html', text: 'да' })
})

test('ICS gives readable events', async () => {
  const lines = [
    '\ufeffBEGIN:VCALENDAR\nMETHOD:CANCEL\nBEGIN:VEVENT\nSUMMARY:Pump\\, re\n view',
    'DTSTART;TZID=Pacific Standard Time:20270714T090000\nDTEND:20270714T170000Z\nRRULE:FREQ=WEEKLY;COUNT=3',
    'ATTENDEE;CN=Support;PARTSTAT=ACCEPTED:MAILTO:help@shop.example\nEND:VEVENT',
    'BEGIN:VEVENT\nDTSTART;VALUE=DATE:20270227\nDTEND;VALUE=DATE:20270301\nEND:VEVENT\nEND:VCALENDAR',
  ]
  expect((await read(lines.join('\n'))).text).toBe(
    'Method: CANCEL\n\nEvent: Pump, review\nStart: 2027-07-14 09:00:00 (Pacific Standard Time)\n' +
      'End: 2027-07-14 17:00:00 UTC\nRepeats: FREQ=WEEKLY;COUNT=3\nAttendees: Support <help@shop.example> (accepted)\n\n' +
      'Event: (no title)\nStart: 2027-02-27 (all day)\nEnd: 2027-02-28 (last day)',
  )
})

test('attached mail gives headers, visible text and its files', async () => {
  const mail = await composeMail({
    from: { address: 'help@shop.example' },
    to: [{ address: 'buyer@works.example' }],
    subject: 'Broken pump',
    html: '<p hidden>no</p>It leaks.',
    attachments: [{ filename: 'rates.csv', content: Buffer.from('a,b') }],
    messageId: '<1@shop.example>',
    date: new Date('2027-01-04T09:14Z'),
  })
  expect((await read(mail)).text).toBe(
    'From: help@shop.example\nTo: buyer@works.example\nDate: 2027-01-04T09:14:00.000Z\nSubject: Broken pump\n\n' +
      'It leaks.\n\nAttachments:\n- rates.csv (text/csv, 3 bytes)',
  )
})

const OLE = Buffer.from('d0cf11e0a1b11ae1', 'hex')

test.concurrent.each([
  ['a cut PDF', pdf(['(x)']).subarray(0, 60), 'damaged'],
  ['a cut DOCX', docx('').subarray(0, 300), 'damaged'],
  ['a sheet that ends early', xlsx({ rows: '<row><c><v>1<!--' }), 'damaged'],
  ['a cut calendar', 'BEGIN:VCALENDAR\nsender words', 'damaged'],
  ['zeros.pdf', Buffer.alloc(99), 'damaged'],
  ['zeros.bin', Buffer.alloc(99), 'unsupported'],
  ['an archive', zip({ 'a.txt': 'a' }), 'unsupported'],
  ['an old Office file', OLE, 'unsupported'],
  ['a locked Office file', Buffer.concat([OLE, Buffer.from('EncryptedPackage', 'utf16le')]), 'encrypted'],
  ['endless nesting', `<html>${'<div>'.repeat(6000)}`, 'too_large'],
])('%s is refused', async (filename, content, reason) => {
  const message = expect.not.stringContaining('sender words')
  await expect(read(content, { filename })).rejects.toMatchObject({
    name: 'AttachmentError',
    reason,
    message,
  })
})
