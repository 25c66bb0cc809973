import type { MxRecord } from 'node:dns'
import type { Check, DnsRecord } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { isReservedName, type Resolve, withinBudget } from '../dns.ts'
import { relayOptions } from '../sending/settings.ts'
import { check, type Finding, fail, pass, skip, warn } from './check.ts'
import { mailHostname, recordsFor } from './records.ts'

const DNS_BUDGET_MS = 8000
const DNS_TROUBLE =
  'Check this machine’s name servers (or set DNS_SERVERS), and that the domain’s own answer.'

type Look = (context: Context, wanted: DnsRecord) => Promise<Finding>

function records<Found>(resolve: Resolve, ...question: Parameters<Resolve>): Promise<Found[]> {
  return resolve(...question).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOTFOUND' || error.code === 'ENODATA') return []
    throw new Error(`The look-up of ${question[0]} failed: ${error.code}.`)
  }) as Promise<Found[]>
}

async function texts(resolve: Resolve, name: string, pattern: RegExp): Promise<string[]> {
  const found = await records<string[]>(resolve, name, 'TXT')
  return found.map((parts) => parts.join('')).filter((text) => pattern.test(text))
}

function publish({ name, type, value, note }: DnsRecord): string {
  return `Publish ${type} "${value}" at ${name}. ${note}`
}

/** Records for sending matter only to a server that has a relay. */
function absent({ settings }: Context, wanted: DnsRecord): Finding {
  const isNeeded = relayOptions(settings) && wanted.purpose !== 'DMARC'
  return (isNeeded ? fail : warn)(`${wanted.name} has no ${wanted.purpose} record.`, publish(wanted))
}

const mx: Look = async ({ resolve, settings }, wanted) => {
  const found = await records<MxRecord>(resolve, wanted.name, 'MX')
  const host = found.sort((a, b) => a.priority - b.priority)[0]?.exchange.toLowerCase()
  if (!host) return fail(`${wanted.name} has no MX record that takes mail.`, publish(wanted))
  const addresses = (await Promise.all([records(resolve, host, 'A'), records(resolve, host, 'AAAA')])).flat()
  if (addresses.length === 0) {
    return fail(
      `Mail goes to ${host}, which has no address.`,
      `Give ${host} an A record with its public address.`,
    )
  }
  const detail = `Mail goes to ${host} (${addresses.join(', ')}).`
  if (settings.IMAP_USER || host === mailHostname(settings)) return pass(detail)
  return warn(detail, `If that is this machine, set MAIL_HOSTNAME=${host}. If not: ${publish(wanted)}`)
}

const spf: Look = async (context, wanted) => {
  const [record, second] = await texts(context.resolve, wanted.name, /^v=spf1( |$)/i)
  if (!record) return absent(context, wanted)
  if (second) return fail(`${wanted.name} has several SPF records, so none counts.`, 'Merge them into one.')
  if (/ \+?all\b(?![.-])/i.test(record))
    return warn(`"${record}" lets anyone send as you.`, 'End it in ~all.')
  return pass(record)
}

const dkim: Look = async (context, wanted) => {
  const keyIn = (record: string): string | undefined =>
    /(?:^|;)p=([^;]*)/.exec(record.replace(/\s/g, ''))?.[1]
  const found = await texts(context.resolve, wanted.name, /p\s*=/)
  if (found.length === 0) return absent(context, wanted)
  if (found.every((record) => keyIn(record) === keyIn(wanted.value)))
    return pass(`${wanted.name} holds our key.`)
  return fail(`${wanted.name} holds another key than ours.`, `Replace it. ${publish(wanted)}`)
}

const dmarc: Look = async (context, wanted) => {
  // A policy covers the domains below it.
  for (let labels = wanted.domain.split('.'); labels.length > 1; labels = labels.slice(1)) {
    const name = `_dmarc.${labels.join('.')}`
    const [record, second] = await texts(context.resolve, name, /^v\s*=\s*DMARC1/)
    if (second) return fail(`${name} has several DMARC records, so none counts.`, 'Keep one.')
    if (record) return pass(record)
  }
  return absent(context, wanted)
}

const LOOKS: Record<DnsRecord['purpose'], Look> = { MX: mx, SPF: spf, DKIM: dkim, DMARC: dmarc }

export async function checkDns(context: Context, domain: string): Promise<Check[]> {
  if (isReservedName(domain) && !context.settings.DNS_SERVERS) {
    const detail = `${domain} is a reserved name, with no public DNS. Set DOMAIN to your own to get outside mail.`
    return [{ name: `DNS of ${domain}`, ...skip(detail) }]
  }
  const wanted = await recordsFor(context, domain)
  const hurried = { ...context, resolve: withinBudget(context.resolve, DNS_BUDGET_MS) }
  return Promise.all(
    wanted.map((record) =>
      check(`${record.purpose} of ${domain}`, DNS_TROUBLE, () => LOOKS[record.purpose](hurried, record)),
    ),
  )
}
