import { fileURLToPath } from 'node:url'
import { extractFormFields, extractText, getDocumentProxy } from 'unpdf'
import type { Source } from '../detect.ts'
import { AttachmentError } from '../errors.ts'
import type { Extracted } from '../types.ts'

/** Chinese, Japanese and Korean fonts name these maps instead of holding them. The build copies them. */
const CHARACTER_MAPS = import.meta.url.endsWith('.ts') ? '../../node_modules/pdfjs-dist/cmaps/' : './cmaps/'
const MAX_PAGES_NAMED = 20

export async function extractPdf({ content }: Source): Promise<Extracted> {
  const cMapUrl = fileURLToPath(new URL(CHARACTER_MAPS, import.meta.url))
  const pdf = await getDocumentProxy(content, { cMapUrl, cMapPacked: true }).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error
    throw new AttachmentError('encrypted', 'The PDF is encrypted with a password.')
  })
  const pages = (await extractText(pdf)).text.map((text) => text.trim())
  // What was typed into a form is not part of its page's text.
  for (const { name, value, pageNumber } of await extractFormFields(pdf)) {
    const index = (pageNumber ?? 1) - 1
    if (value) pages[index] = `${pages[index] ?? ''}\n[Form field] ${name}: ${value}`.trim()
  }
  const text = pages
    .map((page, index) => `[Page ${index + 1} of ${pages.length}]\n${page}`.trim())
    .join('\n\n')
  return { format: 'pdf', text, notice: scanNotice(pages) }
}

function scanNotice(pages: readonly string[]): string | undefined {
  const blank = pages.flatMap((page, index) => (page ? [] : [index + 1]))
  if (blank.length === 0) return undefined
  if (blank.length === pages.length) {
    return 'The PDF has no text layer, so it is probably a scan. Download it for OCR, or ask the sender for a copy with text.'
  }
  const named =
    blank.slice(0, MAX_PAGES_NAMED).join(', ') + (blank.length > MAX_PAGES_NAMED ? ' and more' : '')
  return `These pages have no text layer, so they are blank or scanned: ${named}.`
}
