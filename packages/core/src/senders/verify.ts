import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SenderAuth } from '@openagentemail/tool-schema'
import type { DNSResolver } from 'mailauth'
import { dkimVerify } from 'mailauth/lib/dkim/verify.js'
import { dmarc } from 'mailauth/lib/dmarc/index.js'
import { spf } from 'mailauth/lib/spf/index.js'
import { type Resolve, withinBudget } from '../dns.ts'
import { authorDomain, countHeaders, type Heading, hasRepeatedHeaders, speaksFor } from './author.ts'
import type { Evidence, SenderCheck, SmtpClient } from './check.ts'
import { bestVerdict, toVerdict } from './verdicts.ts'

// For SPF and DKIM side by side, and then again for DMARC.
const DNS_BUDGET_MS = 3000
// Each can ask for a hash of the whole body. Real mail has up to four or so.
const MAX_SIGNATURES = 10
// mailauth's time grows with the square of a line's length. SMTP allows 1,000 bytes.
const MAX_LINE_BYTES = 64 * 1024
const SLICE_BYTES = 32 * 1024

function resolverFrom(resolve: Resolve): DNSResolver {
  return withinBudget(resolve, DNS_BUDGET_MS) as DNSResolver
}

function hasOverlongLine(raw: Uint8Array): boolean {
  for (let start = 0; raw.length - start > MAX_LINE_BYTES;) {
    const next = raw.lastIndexOf(0x0a, start + MAX_LINE_BYTES) + 1
    if (next <= start) return true
    start = next
  }
  return false
}

/** Other requests run between the slices, so hashing a large mail stalls nobody. */
async function* slicesOf(raw: Uint8Array): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.length)
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    yield bytes.subarray(at, at + SLICE_BYTES)
    await nextTurn()
  }
}

async function checkSpf(resolve: Resolve, { ip, helo }: SmtpClient, sender = ''): Promise<Evidence> {
  const { status, domain } = await spf({ ip, helo, sender, resolver: resolverFrom(resolve) })
  return { verdict: toVerdict(status.result), domains: status.result === 'pass' ? [domain] : [] }
}

async function checkDkim(resolve: Resolve, raw: Uint8Array, mail: Heading): Promise<Evidence> {
  const signatures = countHeaders(mail, 'dkim-signature')
  if (signatures === 0) return { verdict: 'none', domains: [] }
  if (signatures > MAX_SIGNATURES || hasRepeatedHeaders(mail) || hasOverlongLine(raw))
    return { verdict: 'permerror', domains: [] }
  const options = { resolver: resolverFrom(resolve), strict: true }
  const { results, fromFields } = await dkimVerify(Readable.from(slicesOf(raw)), options)
  const judged = results.map(({ status, signingDomain = '' }) => ({
    signingDomain,
    // Anyone can add text to a mail that is signed only in part.
    verdict: status.result === 'pass' && status.underSized ? 'neutral' : toVerdict(status.result),
  }))
  const passed = fromFields === 1 ? judged.filter(({ verdict }) => verdict === 'pass') : []
  return {
    verdict: bestVerdict(judged.map(({ verdict }) => verdict)),
    domains: passed.map(({ signingDomain }) => signingDomain),
  }
}

export async function verify(resolve: Resolve, check: SenderCheck): Promise<SenderAuth> {
  const { raw, mail, client, envelopeFrom, recordedSpf = { verdict: 'none', domains: [] } } = check
  const [bySpf, byDkim] = await Promise.all([
    client ? checkSpf(resolve, client, envelopeFrom) : recordedSpf,
    checkDkim(resolve, raw, mail),
  ])
  const verdicts = { spf: bySpf.verdict, dkim: byDkim.verdict }
  const author = authorDomain(mail)
  if (!author) return { ...verdicts, dmarc: 'permerror' }

  const outcome = await dmarc({
    headerFrom: `author@${author}`,
    spfDomains: bySpf.domains,
    dkimDomains: byDkim.domains.map((domain) => ({ domain })),
    resolver: resolverFrom(resolve),
  })
  const policy = outcome ? toVerdict(outcome.status.result) : 'permerror'
  if (policy === 'fail') {
    return { ...verdicts, dmarc: Object.values(verdicts).includes('temperror') ? 'temperror' : 'fail' }
  }
  const proven =
    policy === 'pass' || [...bySpf.domains, ...byDkim.domains].some((domain) => speaksFor(domain, author))
  return { ...verdicts, dmarc: policy, ...(proven && { domain: author }) }
}
