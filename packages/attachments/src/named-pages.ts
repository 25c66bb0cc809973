import { isUtf8 } from 'node:buffer'
import { pageOf } from './paging.ts'
import type { AttachmentImage, AttachmentReader, AttachmentText } from './types.ts'

/** What a read gave, as JSON can carry it, with the file's name and type. */
export type NamedPage = { filename: string | null; contentType: string } & (
  | AttachmentText
  | (Omit<AttachmentImage, 'content'> & { contentBase64: string })
)

export async function filePageOf(
  reader: AttachmentReader,
  file: { content: Uint8Array; filename: string | null; contentType: string },
  offset?: number,
): Promise<NamedPage> {
  const { filename, contentType } = file
  const read = await reader.read(file, { offset })
  if (read.kind === 'text') return { filename, contentType, ...read }
  const { content, ...image } = read
  const contentBase64 = Buffer.from(content.buffer, content.byteOffset, content.length).toString('base64')
  return { filename, ...image, contentBase64 }
}

/** A page of a mail as it was written, headers and all. */
export function sourcePageOf(source: Buffer, offset?: number): NamedPage {
  const document = isUtf8(source)
    ? { utf8: source }
    : { utf8: Buffer.from(source.toString()), notice: 'Bytes that are not UTF-8 are shown as U+FFFD.' }
  return {
    filename: null,
    contentType: 'message/rfc822',
    ...pageOf({ format: 'text', ...document }, { offset }),
  }
}
