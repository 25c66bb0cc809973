import { randomUUID } from 'node:crypto'

export interface MailFields {
  from?: string
  to?: string
  subject?: string
  text?: string
  html?: string
  /** null leaves a default header out. */
  headers?: Record<string, string | null>
  attachment?: { filename: string; content: Buffer; contentType?: string }
}

/** A mail written out by hand, so that no test of our parser rests on our composer. */
export function rawMail(fields: MailFields = {}): Buffer {
  const {
    from = 'Example Shop <no-reply@shop.example>',
    to,
    subject = 'Hello',
    text = 'Hello.',
    html,
    attachment,
  } = fields
  const headers = {
    From: from,
    To: to,
    Subject: subject,
    Date: new Date().toUTCString(),
    'Message-ID': `<${randomUUID()}@shop.example>`,
    'MIME-Version': '1.0',
    ...fields.headers,
  }
  const body = [
    `Content-Type: text/${html === undefined ? 'plain' : 'html'}; charset=utf-8`,
    '',
    html ?? text,
  ]
  const parts = attachment && [
    'Content-Type: multipart/mixed; boundary="part"',
    '',
    '--part',
    ...body,
    '--part',
    `Content-Type: ${attachment.contentType ?? 'application/octet-stream'}`,
    `Content-Disposition: attachment; filename="${attachment.filename}"`,
    'Content-Transfer-Encoding: base64',
    '',
    attachment.content.toString('base64').replace(/.{76}/g, '$&\r\n'),
    '--part--',
  ]
  const headerLines = Object.entries(headers).flatMap(([name, value]) =>
    value == null ? [] : `${name}: ${value}`,
  )
  return Buffer.from([...headerLines, ...(parts ?? body), ''].join('\r\n'))
}

export function codeMail(code: string, fields: MailFields = {}): MailFields {
  return { subject: 'Verify your email', text: `Your verification code is ${code}.`, ...fields }
}
