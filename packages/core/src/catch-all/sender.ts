import { domainOf, type SenderAuth } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { authorDomain, countHeaders, type Heading, hasRepeatedHeaders, speaksFor } from '../senders/author.ts'
import { checkSender, type Evidence } from '../senders/check.ts'
import { bestVerdict, toVerdict } from '../senders/verdicts.ts'
import { ownWords, recordedHeaders } from './trace.ts'

/** Where Authentication-Results names the domain that a method checked (RFC 8601 §2.7). */
const SUBJECT = {
  spf: / smtp\.mailfrom=(\S+)/,
  dkim: / header\.[di]=(\S+)/,
  dmarc: / header\.from=(\S+)/,
}

function evidenceOf(results: string[], method: keyof typeof SUBJECT): Evidence {
  const entries = results
    .filter((result) => result.startsWith(`${method}=`))
    .map((result) => ({
      verdict: toVerdict(result.split(/[= ]/)[1] ?? ''),
      domain: domainOf(SUBJECT[method].exec(result)?.[1] ?? ''),
    }))
  return {
    verdict: bestVerdict(entries.map(({ verdict }) => verdict)),
    domains: entries.flatMap(({ verdict, domain }) => (verdict === 'pass' && domain ? [domain] : [])),
  }
}

/** Undefined where the receiving server recorded no verdicts. */
function recordedAuth(mail: Heading): { auth: SenderAuth; spf: Evidence } | undefined {
  const results = recordedHeaders(mail.headers)
    .filter(({ name }) => name === 'authentication-results')
    .flatMap(({ value }) => ownWords(value).toLowerCase().split(/ ?; ?/))
  if (results.length === 0) return undefined
  const spf = evidenceOf(results, 'spf')
  const dkim = evidenceOf(results, 'dkim')
  const dmarc = evidenceOf(results, 'dmarc')
  const author = authorDomain(mail)
  const proven =
    author &&
    dmarc.verdict !== 'fail' &&
    !hasRepeatedHeaders(mail) &&
    [...spf.domains, ...dkim.domains, ...dmarc.domains].some((domain) => speaksFor(domain, author))
  const verdicts = { spf: spf.verdict, dkim: dkim.verdict, dmarc: dmarc.verdict }
  return { auth: { ...verdicts, ...(proven && { domain: author }) }, spf }
}

/** The receiving server's verdicts or, where they prove nothing, our own check of new mail's signature. */
export async function senderOf(
  context: Context,
  { raw, mail, mayLookUp }: { raw: Uint8Array; mail: Heading; mayLookUp: boolean },
): Promise<SenderAuth | undefined> {
  const recorded = recordedAuth(mail)
  const isSettled = recorded?.auth.domain || recorded?.auth.dmarc === 'fail'
  if (isSettled || !mayLookUp || countHeaders(mail, 'dkim-signature') === 0) return recorded?.auth
  return checkSender(context, { raw, mail, recordedSpf: recorded?.spf })
}
