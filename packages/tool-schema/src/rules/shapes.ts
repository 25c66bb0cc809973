import * as v from 'valibot'
import { canonicalAddress, canonicalDomain, isAddress, isDomain } from '../address.ts'
import { described } from '../fields.ts'

const MAX_ENTRIES = 1000

/** One of `ana@example.com`, `@example.com` and `*.example.com`, however it was typed. */
export function canonicalEntry(typed: string): string {
  const entry = typed.trim().replace(/^\*?@/, '')
  if (entry.includes('@')) return canonicalAddress(entry)
  return entry.startsWith('*.') ? `*.${canonicalDomain(entry.slice(2))}` : `@${canonicalDomain(entry)}`
}

function isEntry(entry: string): boolean {
  return isDomain(entry.replace(/^@|^\*\./, '')) || (isAddress(entry) && !entry.includes('*'))
}

const entries: v.GenericSchema<string[]> = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.transform(canonicalEntry),
      v.check(
        isEntry,
        'must be an address, a domain such as example.com, or *.example.com for its subdomains',
      ),
    ),
  ),
  v.maxLength(MAX_ENTRIES, `must hold at most ${MAX_ENTRIES}`),
)

/** The owner's rules for one identity or account client. */
export const rules = v.object({
  sendMode: v.optional(
    described(
      v.picklist(['free', 'approve-new', 'approve-all'], 'must be free, approve-new or approve-all'),
      'Which mail waits for the owner: none, mail with a new recipient, or all.',
    ),
    'free',
  ),
  allowedRecipients: v.optional(described(entries, 'Left out: anyone. Empty: nobody.')),
  blockedRecipients: v.optional(described(entries, 'Wins over allowedRecipients.')),
  knownRecipients: v.optional(described(entries, 'Never new, for approve-new.')),
  allowedSenders: v.optional(described(entries, 'Left out: anyone. Empty: nobody.')),
  blockedSenders: v.optional(described(entries, 'Wins over allowedSenders.')),
})
export type Rules = v.InferOutput<typeof rules>
