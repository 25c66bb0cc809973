import type { CallToolResult } from '@modelcontextprotocol/server'
import { type AttachmentPage, attachmentPage, type Operation } from '@openagentemail/tool-schema'
import type { Truncated } from './message.ts'
import { clip } from './size.ts'

// A page can grow to several times its length as JSON.
const TEXT_BYTES = 28_000

/** A page without its image, saying how to read on. */
export function attachmentWindow({
  contentBase64: _,
  ...page
}: AttachmentPage): AttachmentPage & { truncated?: Truncated } {
  if (page.text === undefined) return page
  const text = clip(page.text, TEXT_BYTES)
  const nextOffset = text === page.text ? page.nextOffset : (page.offset ?? 0) + Buffer.byteLength(text)
  if (nextOffset === undefined) return page
  const notice = `This is one page. For the next, call again with offset ${nextOffset}.`
  return { ...page, text, nextOffset, truncated: { notice } }
}

/** The image in a result, as content that a model can look at. */
export function imagesIn({ output }: Operation, whole: object): CallToolResult['content'] {
  if (output !== attachmentPage) return []
  const { contentBase64, contentType } = whole as AttachmentPage
  return contentBase64 ? [{ type: 'image', data: contentBase64, mimeType: contentType }] : []
}
