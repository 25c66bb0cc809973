import { parseMail } from '@openagentemail/mime'
import type { Source } from '../detect.ts'
import type { Extracted } from '../types.ts'

/** Read as a mail's body, so that charsets, hidden text and links are treated just as they are there. */
export async function extractHtml({ content, charset }: Source): Promise<Extracted> {
  const header = `Content-Type: text/html${charset ? `; charset=${charset}` : ''}\r\n\r\n`
  const { text } = await parseMail(Buffer.concat([Buffer.from(header), content]))
  return { format: 'html', text }
}
