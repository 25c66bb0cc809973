import { decodeCharset } from '@openagentemail/mime'
import type { Source } from '../detect.ts'
import type { Extracted } from '../types.ts'

export function extractPlain({ container, content, charset }: Source): Extracted {
  return { format: container === 'csv' ? 'csv' : 'text', text: decodeCharset(content, charset) }
}
