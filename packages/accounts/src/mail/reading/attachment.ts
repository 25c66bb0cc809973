import type { AttachmentReader } from '@openagentemail/attachments'
import { type Attachment, readAttachment } from '@openagentemail/mime'
import { ApiError, type AttachmentPage, attachmentRefusal } from '@openagentemail/tool-schema'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Context, Input, Output } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { fetchWhole } from './message.ts'

export interface FileReader {
  /** One file at a time, from its fetch on, is all that a small container can hold. */
  inTurn: LimitFunction
  page(file: Attachment, offset?: number): Promise<AttachmentPage>
  sourcePage(source: Buffer, offset?: number): Promise<AttachmentPage>
  close(): Promise<void>
}

type Library = typeof import('@openagentemail/attachments')

function base64Of({ buffer, byteOffset, length }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, length).toString('base64')
}

/** Loads nothing until a file is read. */
export function createFileReader({ settings, log }: Context): FileReader {
  let reader: AttachmentReader | undefined

  async function using(read: (library: Library) => Promise<AttachmentPage>): Promise<AttachmentPage> {
    const library = await import('@openagentemail/attachments')
    return read(library).catch((error) => {
      if (!(error instanceof library.AttachmentError)) throw error
      if (error.reason === 'unavailable') log.warn({ err: error }, 'An attachment was not read.')
      throw attachmentRefusal(error)
    })
  }

  return {
    inTurn: pLimit(1),
    page: (file, offset) =>
      using(async ({ createAttachmentReader, filePageOf }) => {
        reader ??= createAttachmentReader({ maxMemoryMb: settings.ATTACHMENT_READ_MEMORY_MB })
        return filePageOf(reader, file, offset)
      }),
    sourcePage: (source, offset) => using(async ({ sourcePageOf }) => sourcePageOf(source, offset)),
    close: async () => reader?.close(),
  }
}

export function requireAttachmentFits({ settings }: Scope, size: number, what = 'An attachment has'): void {
  const limit = settings.ATTACHMENT_MAX_BYTES
  if (size > limit)
    throw new ApiError('too_large', `${what} ${size} bytes, over ATTACHMENT_MAX_BYTES (${limit}).`)
}

export async function fetchAttachment(
  scope: Scope,
  { mailbox, uid, index }: { mailbox: string; uid: number; index: number },
): Promise<Attachment> {
  const attachment = await readAttachment((await fetchWhole(scope.session, mailbox, uid)).source, index)
  if (!attachment)
    throw new ApiError('not_found', `The message has no attachment ${index}. get_message lists them.`)
  requireAttachmentFits(scope, attachment.size)
  return attachment
}

export function getAttachment(
  scope: Scope,
  input: Input<'getAccountAttachment'>,
): Promise<Output<'getAccountAttachment'>> {
  async function get(): Promise<Output<'getAccountAttachment'>> {
    const attachment = await fetchAttachment(scope, input)
    const { content, inline: _, ...info } = attachment
    return input.read
      ? { ...info, page: await scope.files.page(attachment, input.offset) }
      : { ...info, content_base64: base64Of(content) }
  }
  return input.read ? scope.files.inTurn(get) : get()
}
