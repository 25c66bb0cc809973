export { AttachmentError, type AttachmentErrorReason } from './errors.ts'
export { LIMITS } from './limits.ts'
export { createAttachmentReader } from './reader.ts'
export type * from './types.ts'
