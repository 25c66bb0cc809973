import { formatMailboxes, parseMail } from '@openagentemail/mime'
import type { Source } from '../detect.ts'
import type { Extracted } from '../types.ts'
import { fieldLines } from './fields.ts'

export async function extractMail({ content }: Source): Promise<Extracted> {
  const mail = await parseMail(content)
  const headers = fieldLines({
    From: formatMailboxes(mail.from),
    To: formatMailboxes(mail.to),
    Cc: formatMailboxes(mail.cc),
    'Reply-To': formatMailboxes(mail.replyTo),
    Date: mail.date,
    Subject: mail.subject,
  })
  const files = mail.attachments.map(
    ({ filename, contentType, size }) => `- ${filename ?? '(no name)'} (${contentType}, ${size} bytes)`,
  )
  const sections = [headers, mail.text.trim(), files.length > 0 && `Attachments:\n${files.join('\n')}`]
  return { format: 'eml', text: sections.filter(Boolean).join('\n\n') }
}
