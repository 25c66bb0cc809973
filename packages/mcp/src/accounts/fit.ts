import type {
  AccountMessage,
  AccountOperation,
  AccountOperationNamed,
  AccountSummary,
  OutputOf,
} from '@openagentemail/tool-schema'
import { clip, RESULT_BYTES } from '../results/size.ts'
import { fenced } from './fence.ts'
import { fittedMessage, messageFrom } from './message.ts'

type Output<Name extends AccountOperation['name']> = OutputOf<AccountOperationNamed<Name>>
type Page = Output<'listAccountMessages'>

const ROWS_BYTES = RESULT_BYTES - 2000
const BRIEF_BYTES = 150
// More than ever fit, so a huge result is not measured whole.
const MOST_ROWS = 1000
const LONG_TEXT = new Set([
  'bodyText',
  'description',
  'preview',
  'subject',
  'summary',
  'location',
  'from',
  'to',
  'cc',
])

/** As it will be sent. */
function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(fenced(value)))
}

/** With prose and lists of people cut to `bytes`. Ids, paths and URLs stay whole, as later calls need them. */
function brief<Value>(value: Value, bytes: number, field = ''): Value {
  if (typeof value === 'string') {
    const start = LONG_TEXT.has(field) ? clip(value, bytes) : value
    return (start === value ? value : `${start}…`) as Value
  }
  if (Array.isArray(value))
    return value.slice(0, Math.ceil(bytes / 15)).map((item) => brief(item, bytes)) as Value
  if (value === null || typeof value !== 'object') return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, brief(item, bytes, key)]),
  ) as Value
}

/** How many of `costs`, from the start, fit in `bytes`. */
function affordable(costs: number[], bytes: number): number {
  let left = bytes
  return costs.filter((cost) => {
    left -= cost
    return left >= 0
  }).length
}

function briefRow({ messageId: _, inReplyTo: __, ...row }: AccountSummary): object {
  return brief({ ...row, preview: null }, BRIEF_BYTES)
}

/** A caller that asks for 200 rows counts on 200, so the later ones become brief and none is dropped. */
function fittedPage(page: Page): object {
  if (bytesOf(page.messages) <= ROWS_BYTES) return page
  const briefRows = page.messages.map(briefRow)
  const extras = page.messages.map((row, index) => bytesOf(row) - bytesOf(briefRows[index]))
  const whole = affordable(extras, ROWS_BYTES - bytesOf(briefRows))
  const notice =
    `To fit, the last ${briefRows.length - whole} rows have no preview or ids, and long headers are cut. ` +
    'For those, call get_message, or page with a limit of 25 and nextCursor.'
  return {
    ...page,
    messages: [...page.messages.slice(0, whole), ...briefRows.slice(whole)],
    truncated: { notice },
  }
}

/** Cuts long text first, and then rows from the end. `rest` says how to get what went. */
function fittedRows<Field extends string, Whole extends Record<Field, unknown[]>>(
  output: Whole,
  field: Field,
  rest: (firstLeftOut: Whole[Field][number] | undefined) => string,
): object {
  const all: Whole[Field][number][] = output[field]
  const first = all.slice(0, MOST_ROWS)
  let rows = first
  for (let bytes = 16_000; bytes >= BRIEF_BYTES && bytesOf(rows) > ROWS_BYTES; bytes /= 2)
    rows = first.map((row) => brief(row, bytes))
  if (rows === first && first.length === all.length) return output
  const count = Math.max(
    1,
    affordable(
      rows.map((row) => bytesOf(row) + 1),
      ROWS_BYTES,
    ),
  )
  const cut = count < all.length ? `the first ${count} of ${all.length} ${field}` : 'shorter text'
  const notice = `This result was cut to ${cut} to fit. ${rest(all[count])}`
  return { ...output, count, [field]: rows.slice(0, count), truncated: { notice } }
}

/** The result, or as much of it as a model can take. An attachment and a bare array always come whole. */
export function fitted(tool: string, output: object, given: object): object {
  switch (tool) {
    case 'list_messages':
    case 'search_messages':
      return fittedPage(output as Page)
    case 'get_message':
      return fittedMessage(output as AccountMessage, given)
    case 'wait_for_message': {
      const { message } = output as Output<'waitForAccountMessage'>
      return { ...output, message: message && fittedMessage(message, {}) }
    }
    case 'get_thread':
      return fittedRows(
        output as Output<'getAccountThread'>,
        'messages',
        () => 'get_message gives each whole.',
      )
    case 'list_threads':
      return fittedRows(
        output as Output<'listAccountThreads'>,
        'threads',
        () => 'get_thread gives a whole conversation, and list_messages pages through older mail.',
      )
    case 'list_events':
      return fittedRows(output as Output<'listEvents'>, 'events', (next) =>
        next ? `For the rest, call again with start ${next.start}.` : 'A shorter range gives more of each.',
      )
    case 'find_free_slot':
      return fittedRows(
        output as Output<'findFreeSlot'>,
        'slots',
        (next) => `For the rest, call again with range_start ${next?.start}.`,
      )
    default:
      return output
  }
}

/** The piece of a body or attachment that the call names. By default, all of it. */
export function requestedPart(
  tool: string,
  output: object,
  given: { offset?: number; length?: number },
): object {
  if (tool === 'get_message') return messageFrom(output as AccountMessage, given)
  if (tool !== 'get_attachment' || !(given.offset || given.length)) return output
  const { content_base64, size } = output as Output<'getAccountAttachment'>
  if (content_base64 === undefined) return output
  const { offset = 0, length = size } = given
  const end = offset + length
  return {
    ...output,
    content_base64: Buffer.from(content_base64, 'base64').subarray(offset, end).toString('base64'),
    truncated: end < size ? { notice: `For the rest, call again with offset ${end}.` } : undefined,
  }
}
