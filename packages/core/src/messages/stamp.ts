import { createHash, timingSafeEqual } from 'node:crypto'
import type { ParsedMail } from '@openagentemail/mime'
import { mac } from '../secrets/secrets.ts'

export const STAMP_HEADER = 'X-OA-Mail-Stamp'

export interface Stamped {
  from: string
  to: string[]
  subject: string
  /** ISO 8601, in whole seconds. */
  date: string
  text: string
  html: string
}

function bodyHash(text: string, html: string): string {
  const parts = [text, html].flatMap((body) => {
    const normal = body.replaceAll('\r\n', '\n').trimEnd()
    return [Buffer.byteLength(normal), normal]
  })
  return createHash('sha256')
    .update(['mail-body-v2', ...parts].join('\n'))
    .digest('base64url')
}

/** Proves that this server sent a mail, after it has passed through other servers. */
export function stampFor(secret: string, { from, to, subject, date, text, html }: Stamped): string {
  return mac(secret, 'mail-stamp-v1', from, to.join(','), subject, date, bodyHash(text, html))
}

export function hasValidStamp(secret: string, mail: ParsedMail): boolean {
  const stamp = mail.headers.find(({ name }) => name === STAMP_HEADER.toLowerCase())?.value.trim()
  const [from, ...otherAuthors] = mail.from
  // The stamp does not cover these, so whoever holds a stamped mail could add them.
  const hasUnstampedParts = otherAuthors.length + mail.attachments.length + mail.replyTo.length > 0
  if (!stamp || !from || !mail.date || hasUnstampedParts) return false
  const expected = Buffer.from(
    stampFor(secret, {
      from: from.address,
      to: mail.to.map(({ address }) => address),
      subject: mail.subject,
      date: mail.date,
      text: mail.plainPart ?? '',
      html: mail.html ?? '',
    }),
  )
  return Buffer.byteLength(stamp) === expected.length && timingSafeEqual(Buffer.from(stamp), expected)
}
