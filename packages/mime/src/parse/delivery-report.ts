import { oneLine } from '../text/clean.ts'
import type { DeliveryReport, DeliveryStatus, Header } from '../types.ts'
import { textOf, typeOf } from './content.ts'
import { firstOf, messageIdsIn } from './headers.ts'
import type { MimePart } from './mime-tree.ts'

const STATUS_TYPE = /^message\/(?:global-)?delivery-status$/
const ORIGINAL_TYPE = /^(?:message\/(?:rfc822|global)|text\/rfc822)(?:-headers)?$/

/** Reads a delivery status notification (RFC 3464, RFC 6533). One inside an attached mail does not count. */
export function deliveryReportOf(
  attached: readonly MimePart[],
  headers: readonly Header[],
): DeliveryReport | null {
  const status = attached.find((part) => STATUS_TYPE.test(typeOf(part)))
  if (!status) return null
  const original = attached.find((part) => ORIGINAL_TYPE.test(typeOf(part)))
  const originalHeaders = fieldsOf((original && textOf(original).trimStart().split('\n\n', 1)[0]) ?? '')
  const [originalMessageId = null] = messageIdsIn(
    firstOf(originalHeaders, 'message-id') ?? firstOf(headers, 'in-reply-to'),
  )
  const groups = textOf(status).split(/\n[ \t]*\n/)
  return { originalMessageId, recipients: groups.flatMap((group) => statusOf(fieldsOf(group))) }
}

function statusOf(fields: Header[]): DeliveryStatus[] {
  // The original is the address that we sent to. The final one may be where it was forwarded.
  const recipient = firstOf(fields, 'original-recipient') ?? firstOf(fields, 'final-recipient')
  const action = firstOf(fields, 'action')?.match(/[a-z]+/i)?.[0]
  if (!recipient || !action) return []
  const diagnostic = firstOf(fields, 'diagnostic-code')
  return [
    {
      recipient: withoutType(recipient).replace(/^<|>$/g, '').toLowerCase(),
      action: action.toLowerCase(),
      status: firstOf(fields, 'status')?.match(/\d\.\d{1,3}\.\d{1,3}/)?.[0] ?? null,
      diagnostic: diagnostic ? withoutType(diagnostic) : null,
    },
  ]
}

function withoutType(value: string): string {
  return value.replace(/^[\w-]+\s*;\s*/, '')
}

function fieldsOf(block: string): Header[] {
  return Array.from(
    block.replace(/\n[ \t]+/g, ' ').matchAll(/^([\w-]+):(.*)/gm),
    ([, name = '', value = '']) => ({
      name: name.toLowerCase(),
      value: oneLine(value),
    }),
  )
}
