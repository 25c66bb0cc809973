import { encodeWord } from 'nodemailer/lib/mime-funcs'
import MimeNode from 'nodemailer/lib/mime-node'
import { oneLine } from '../text/clean.ts'
import { snippetOf } from '../text/snippet.ts'
import type { Mailbox } from '../types.ts'

/** A field of a draft cannot be written as given. The message says which, and is fit to show the caller. */
export class DraftError extends Error {
  override readonly name = 'DraftError'
}

const ENCODED_WORD_LENGTH = 52
const ADDRESS =
  /^(?:[^\s\p{C}()<>[\]:;@\\,"]+|"[ !#-;=?A-[\]-~]+")@(?:[^\s\p{C}()<>[\]:;@\\,"]+|\[[\w.:]+\])$/u
/** The draft's own fields write these. As further headers they would add a recipient or change the body. */
const RESERVED_HEADER =
  /^(?:from|sender|to|cc|bcc|reply-to|subject|date|message-id|in-reply-to|references|mime-version|resent-.*|content-(?:type|transfer-encoding|disposition))$/i

export function checkedAddress({ address, name }: Mailbox): { address: string; name: string } {
  // The composer would silently leave out an address that it cannot write.
  const composer = new MimeNode(false, { baseBoundary: 'unused' })
  if (!ADDRESS.test(address) || !composer.encodeHeaderValue('To', { address, name: '' })) {
    throw refusal(address, 'is not one email address. Write it as name@example.com.')
  }
  return { address, name: headerText(name ?? '') }
}

/** Text that looks like an encoded word, or is too long to fold, only survives inside encoded words. */
export function headerText(text: string): string {
  const line = oneLine(text)
  return /=\?|(?:^| )[^ ]{400}/.test(line) ? encodeWord(line, 'B', ENCODED_WORD_LENGTH) : line
}

export function checkedId(id: string, field: string): string {
  const bare = /^<?([!-;=?-~]{1,996})>?$/.exec(id)?.[1]
  if (!bare) throw refusal(id, `is not valid in ${field}. Write one id of printable ASCII, as <left@right>.`)
  return `<${bare}>`
}

export function checkedContentType(type: string): string {
  if (!/^[\w.+-]+\/[\w.+-]+(?: *;[ -~]*)?$/.test(type)) {
    throw refusal(type, 'is not a content type. Write it as type/subtype, or leave it out.')
  }
  // A file's bytes are not the parts of a multipart.
  return /^multipart\//i.test(type) ? 'application/octet-stream' : type
}

export function checkedHeaders(headers: Record<string, string>): { key: string; value: string }[] {
  return Object.entries(headers).map(([key, value]) => {
    if (!/^[!-9;-~]+$/.test(key)) throw refusal(key, 'is not a header name. Use letters, digits and hyphens.')
    if (RESERVED_HEADER.test(key)) throw refusal(key, 'cannot be set as a further header. Leave it out.')
    return { key, value: headerText(value) }
  })
}

function refusal(value: string, reason: string): DraftError {
  return new DraftError(`${JSON.stringify(snippetOf(value, 80))} ${reason}`)
}
