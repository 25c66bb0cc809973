// By path: most of these parsers are private to their packages, which themselves depend on this one.
import { parseCalendar } from '../../../../accounts/src/calendar/events/jcal.ts'
import { occurrences } from '../../../../accounts/src/calendar/events/occurrences.ts'
import { readSeries } from '../../../../accounts/src/calendar/events/series.ts'
import { UTC } from '../../../../accounts/src/calendar/time/clock-time.ts'
import { Effort } from '../../../../accounts/src/calendar/time/expand-rule.ts'
import { Zones } from '../../../../accounts/src/calendar/time/zones.ts'
import { detect } from '../../../../attachments/src/detect.ts'
import { AttachmentError } from '../../../../attachments/src/errors.ts'
import { extract } from '../../../../attachments/src/worker/extract.ts'
import { recipientsOf } from '../../../../core/src/catch-all/recipients.ts'
import { headersIn } from '../../../../core/src/catch-all/trace.ts'
import { masked } from '../../../../core/src/notifications/mask.ts'
import { indexWords, queryWords } from '../../../../core/src/search/words.ts'
import { fenceContent, fenceExternal } from '../../../../fencing/src/index.ts'
import * as mime from '../../../../mime/src/index.ts'
import { isListedRedirect } from '../../../../oauth/src/protocol/redirect-uri.ts'
import * as samples from './samples.ts'

export interface Target {
  samples: string[]
  run(input: string): unknown
  /** Whether this is one of the errors that its callers expect. */
  refuses?(error: unknown): boolean
}

interface OfficeFiles {
  docx(body: string): Uint8Array
  xlsx(parts: { rows?: string; styles?: string; strings: string }): Uint8Array
}

const { docx, xlsx }: OfficeFiles = await import(
  new URL('../../../../attachments/test/files.ts', import.meta.url).href
)

const pastLimit = (error: unknown): boolean => error instanceof mime.MailLimitError
const unreadable = (error: unknown): boolean => error instanceof AttachmentError
const readFile = (content: Uint8Array): unknown => extract(detect({ content }))
const readBodies = (text: string, html: string | null): unknown => [
  mime.describeBodies({ subject: 'Verify your email', from: 'no-reply@shop.example', text, html }),
  mime.replyTextOf({ text, html }),
]

export const TARGETS: Record<string, Target> = {
  mail: {
    samples: samples.MAILS,
    refuses: pastLimit,
    async run(input) {
      const raw = Buffer.from(input, 'latin1')
      const mail = await mime.parseMail(raw)
      return [mime.baseSubject(mail.subject), await mime.readAttachments(raw), mime.replaceHeader(raw, 'Bcc')]
    },
  },
  addresses: { samples: samples.ADDRESSES, run: (input) => mime.formatMailboxes(mime.parseMailboxes(input)) },
  'HTML and CSS': {
    samples: samples.STYLED_HTML,
    refuses: pastLimit,
    run: (html) => [readBodies('', html), mime.withoutHidden(html)],
  },
  'codes in HTML': {
    samples: samples.codeMailBodies('html'),
    refuses: pastLimit,
    run: (html) => readBodies('', html),
  },
  'codes in text': { samples: samples.codeMailBodies('text'), run: (text) => readBodies(text, null) },
  quotes: { samples: samples.REPLIES, run: (text) => mime.replyTextOf({ text }) },
  'Received traces': {
    samples: [samples.HEADERS],
    run: (input) => recipientsOf(headersIn(Buffer.from(input)), 'all@agents.test', ['agents.test']),
  },
  'search words, masks and fences': {
    samples: samples.codeMailBodies('text'),
    run: (text) => [
      indexWords(text),
      queryWords(text),
      masked(text, ['407119']),
      fenceExternal(text),
      fenceContent(text),
    ],
  },
  'recurrence rules': {
    samples: samples.CALENDARS,
    // An event that cannot be read is skipped, with the error's message as the reason.
    refuses: (error) => error instanceof Error,
    run(input) {
      const root = parseCalendar(input)
      const range = { start: Date.UTC(2027, 0), end: Date.UTC(2028, 0) }
      return occurrences(
        readSeries(root, new Zones().within(root)),
        range,
        { floating: UTC, dates: UTC },
        new Effort(),
      )
    },
  },
  DOCX: { samples: [samples.WORD_BODY], refuses: unreadable, run: (body) => readFile(docx(body)) },
  XLSX: {
    samples: [samples.SHEET],
    refuses: unreadable,
    run(input) {
      const [rows, styles] = input.split('\n')
      return readFile(xlsx({ rows, styles, strings: '<si><t>Total</t></si>' }))
    },
  },
  'attached text': {
    samples: [...samples.CALENDARS, ...samples.MAILS, 'a;b\r\n"1;2";3\r\n'],
    refuses: unreadable,
    run: (input) => readFile(Buffer.from(input, 'latin1')),
  },
  'redirect URIs': {
    samples: ['http://127.0.0.1:8080/callback?a=1', 'https://app.example/cb', 'com.example.app:/cb'],
    run: (uri) => isListedRedirect(uri, ['http://127.0.0.1/callback']),
  },
}
