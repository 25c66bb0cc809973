// The work on mail that grows with its size. Large mail has it done in a thread, which loads this file.
import { type Attachment, composeMail, type Draft, readAttachment } from '@openagentemail/mime'
import { type Searchable, termsOfMail } from '../search/terms.ts'

export { answerTo, filesOf } from '../sending/read-original.ts'
export { digestMail } from './digest.ts'

export function attachmentOf({
  raw,
  index,
}: {
  raw: Uint8Array
  index: number
}): Promise<Attachment | undefined> {
  return readAttachment(raw, index)
}

export function searchTerms(mails: Searchable[]): string[][] {
  return mails.map(termsOfMail)
}

export function compose(draft: Draft): Promise<Uint8Array> {
  return composeMail(draft)
}
