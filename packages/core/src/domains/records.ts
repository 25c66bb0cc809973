import type { DnsRecord } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { dkimKey, dkimRecord } from '../sending/dkim.ts'
import type { Settings } from '../settings.ts'

export function mailHostname({ MAIL_HOSTNAME, DOMAIN }: Settings): string {
  return MAIL_HOSTNAME ?? `mail.${DOMAIN}`
}

export async function recordsFor(context: Context, domain: string): Promise<DnsRecord[]> {
  const { settings } = context
  const host = mailHostname(settings)
  return [
    {
      domain,
      purpose: 'MX',
      type: 'MX',
      name: domain,
      value: `10 ${host}.`,
      note: settings.IMAP_USER
        ? 'If the catch-all mailbox already gets this domain’s mail, keep the MX record that you have.'
        : `Also give ${host} an A record with this machine’s public address. MAIL_HOSTNAME changes the name.`,
    },
    {
      domain,
      purpose: 'SPF',
      type: 'TXT',
      name: domain,
      value: 'v=spf1 mx ~all',
      note: 'Add your relay’s include: before ~all. A domain has one SPF record, so merge this with any it has.',
    },
    {
      domain,
      purpose: 'DKIM',
      type: 'TXT',
      ...dkimRecord(await dkimKey(context, domain)),
      note: 'The public half of the key that signs this domain’s mail.',
    },
    {
      domain,
      purpose: 'DMARC',
      type: 'TXT',
      name: `_dmarc.${domain}`,
      value: 'v=DMARC1; p=none',
      note: 'Change to p=reject once all of the domain’s mail, people’s too, is signed.',
    },
  ]
}
