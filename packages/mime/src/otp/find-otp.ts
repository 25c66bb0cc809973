import type { Otp } from '../types.ts'
import type { VisibleBody } from '../visible.ts'

export interface OtpSource {
  subject: string
  /** Display text, such as `Name <a@b.example>`. */
  from: string
  /** The visible HTML body first if there is one, then the plain one. */
  bodies: VisibleBody[]
}

export function findOtp({ subject, bodies }: OtpSource): Otp {
  const texts = [subject, ...bodies.map((body) => body.text)]
  const codes = texts.flatMap((text) => /\b(?:code|otp)\b\D{0,40}(\d{4,8})\b/i.exec(text)?.[1] ?? [])
  const urls = bodies.flatMap((body) => body.links.map((link) => link.url))
  const links = urls.filter((url) => /verif|confirm|reset|magic/i.test(url))
  return { codes: [...new Set(codes)], links: [...new Set(links)] }
}
