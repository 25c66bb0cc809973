import { MailLimitError } from '@openagentemail/mime'
import type { Container, Source } from '../detect.ts'
import { AttachmentError } from '../errors.ts'
import { extractHtml } from '../formats/html.ts'
import { extractMail } from '../formats/mail.ts'
import { extractPlain } from '../formats/plain.ts'
import { documentOf } from '../paging.ts'
import type { Extracted } from '../types.ts'
import type { Outcome } from './extract-in-process.ts'

type Extractor = (source: Source) => Extracted | Promise<Extracted>

const FORMATS: Record<Container, { name: string; load(): Extractor | Promise<Extractor> }> = {
  pdf: { name: 'PDF', load: async () => (await import('../formats/pdf.ts')).extractPdf },
  zip: { name: 'Office document', load: async () => (await import('../formats/office.ts')).extractOffice },
  ics: { name: 'calendar file', load: async () => (await import('../formats/calendar.ts')).extractCalendar },
  eml: { name: 'attached mail', load: () => extractMail },
  html: { name: 'HTML file', load: () => extractHtml },
  csv: { name: 'CSV file', load: () => extractPlain },
  text: { name: 'text file', load: () => extractPlain },
}

export async function extract(source: Source): Promise<Outcome> {
  const { name, load } = FORMATS[source.container]
  const extractor = await load()
  try {
    return { document: documentOf(await extractor(source)) }
  } catch (error) {
    if (error instanceof AttachmentError) return { reason: error.reason, problem: error.problem }
    if (error instanceof MailLimitError) return { reason: 'too_large', problem: error.message }
    // A parser's own message may quote the file, whose sender could then speak outside the fence.
    return { reason: 'damaged', problem: `The ${name} is damaged or cut short.` }
  }
}
