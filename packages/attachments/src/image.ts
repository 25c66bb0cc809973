import { imageDimensionsFromData } from 'image-dimensions'
import { AttachmentError } from './errors.ts'
import { LIMITS } from './limits.ts'
import type { AttachmentImage } from './types.ts'

interface ImageFormat {
  contentType: AttachmentImage['contentType']
  signature: RegExp
  isWhole(bytes: Buffer): boolean
}

const FORMATS: ImageFormat[] = [
  { contentType: 'image/png', signature: /^\x89PNG\r\n/, isWhole: (bytes) => bytes.includes('IEND') },
  {
    contentType: 'image/jpeg',
    signature: /^\xff\xd8\xff/,
    isWhole: (bytes) => bytes.includes('ffd9', 0, 'hex'),
  },
  { contentType: 'image/gif', signature: /^GIF8[79]a/, isWhole: (bytes) => bytes.includes('003b', 0, 'hex') },
  {
    contentType: 'image/webp',
    signature: /^RIFF.{4}WEBP/s,
    isWhole: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
]

/** The content as an image that a model takes, or undefined if it is no image. Pixels are never decoded. */
export function imageOf(content: Uint8Array): AttachmentImage | undefined {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength)
  const head = bytes.toString('latin1', 0, 12)
  const format = FORMATS.find(({ signature }) => signature.test(head))
  if (!format) return undefined
  if (bytes.length > LIMITS.imageBytes) {
    const problem = `The image has ${bytes.length} bytes, and models take at most ${LIMITS.imageBytes}.`
    throw new AttachmentError('too_large', problem)
  }
  // A copy, as the library reads from the start of the underlying buffer.
  const size = format.isWhole(bytes) ? imageDimensionsFromData(new Uint8Array(content)) : undefined
  if (!size?.width || !size.height) throw new AttachmentError('damaged', 'The image is damaged or cut short.')
  if (Math.max(size.width, size.height) > LIMITS.imagePixelsPerSide) {
    const problem = `The image has ${size.width} × ${size.height} pixels, and models take at most ${LIMITS.imagePixelsPerSide} a side.`
    throw new AttachmentError('too_large', problem)
  }
  return { kind: 'image', content, contentType: format.contentType }
}
