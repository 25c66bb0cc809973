import * as v from 'valibot'
import { ApiError } from '../errors.ts'
import { described } from '../fields.ts'

/** A page of a file's text, or an image. MCP always fences the text: anyone may have written a file. */
export const attachmentPage = v.object({
  kind: v.picklist(['text', 'image']),
  filename: v.nullable(v.string()),
  contentType: v.string(),
  format: v.optional(described(v.string(), 'What the file was read as, such as pdf.')),
  text: v.optional(v.string()),
  offset: v.optional(described(v.number(), 'In bytes of the UTF-8 text, like total.')),
  nextOffset: v.optional(described(v.number(), 'Missing on the last page.')),
  total: v.optional(v.number()),
  notice: v.optional(described(v.string(), 'What the text lacks.')),
  contentBase64: v.optional(described(v.string(), 'The image. MCP gives it as image content instead.')),
})
export type AttachmentPage = v.InferOutput<typeof attachmentPage>

/** What a caller is told of an AttachmentError. */
export function attachmentRefusal({ reason, message }: { reason: string; message: string }): ApiError {
  if (reason === 'invalid_page') return new ApiError('invalid_request', message)
  if (reason === 'unavailable') return new ApiError('unavailable', message, { retryAfterSec: 5 })
  return new ApiError('attachment_unreadable', message, { reason })
}
