import { composeMail } from '@openagentemail/mime'
import { createRelay, type MailServerError, type RelayOptions, signDkim } from '@openagentemail/net/smtp'
import type { Check } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { isReservedName } from '../dns.ts'
import { dkimKey } from '../sending/dkim.ts'
import { relayOptions } from '../sending/settings.ts'
import { fail, pass, skip } from './check.ts'
import type { ListenerFacts } from './check-listener.ts'
import { CONNECT_TIMEOUT_MS, remedyFor } from './check-logins.ts'
import { awaitProbe, createProbe } from './probes.ts'

export const ROUND_TRIP = 'Round trip'
// The two copies travel together, so the second is not far behind.
const BCC_WAIT_MS = 5000
const NOT_RECORDED =
  'Have the mail server record each recipient. For Postfix, give its lmtp transport flags=O and set lmtp_destination_recipient_limit = 1.'

export interface Route {
  through: string
  server: RelayOptions
  viaRelay: boolean
  /** What to do when the mail does not come back. */
  remedy: string
}

/** The longest way round that can work: out through the relay if that can find us, else into our own listener. */
export function routeFor(
  { settings }: Context,
  listener: ListenerFacts | undefined,
  viaRelay: boolean,
): Route | undefined {
  const relay = viaRelay ? relayOptions(settings) : undefined
  if (relay && settings.IMAP_USER) {
    const remedy = `Make ${settings.IMAP_USER} the catch-all for ${settings.DOMAIN}, and check the MX record and that no filter moves mail out of its INBOX.`
    return { through: 'the relay and the catch-all mailbox', server: relay, viaRelay, remedy }
  }
  if (!listener) return undefined
  if (relay && !isReservedName(settings.DOMAIN)) {
    const remedy = 'Check the MX record, and that port 25 of that host reaches SMTP_LISTEN from the internet.'
    return { through: 'the relay and the SMTP listener', server: relay, viaRelay, remedy }
  }
  return {
    through: 'the SMTP listener, from this machine',
    // Its certificate names the mail domain, and not this address.
    server: { host: listener.host, port: listener.port, insecureSkipCertificateCheck: true },
    viaRelay: false,
    remedy: 'Look in the server’s log.',
  }
}

/** The relay did not take the mail, so the way back is not at fault. */
function remedyForUnsent({ reason }: MailServerError, route: Route, domain: string): string {
  if (!route.viaRelay) return route.remedy
  const logIn = route.server.user
    ? 'Check SMTP_USER and SMTP_PASS, and that SMTP_PORT is the one for logins, 587 or 465.'
    : 'Set SMTP_USER and SMTP_PASS, and SMTP_PORT to the one for logins, 587 or 465.'
  if (reason === 'login') return `The relay wants a login, or TLS. ${logIn}`
  if (reason !== 'refused') return remedyFor('SMTP', reason)
  return `The relay’s reply says why. It must let every address at ${domain} send.${route.server.user ? '' : ` It may want a login. ${logIn}`}`
}

/** Sends one mail to two addresses made for the purpose, one of them as Bcc. No inbox sees it. */
export async function checkRoundTrip(
  context: Context,
  route: Route | undefined,
  timeoutSec: number,
): Promise<Check[]> {
  if (!route) return [{ name: ROUND_TRIP, ...skip('It needs the SMTP listener, or a relay (SMTP_HOST).') }]
  const { db, settings, now } = context
  const probe = (): Promise<string> => createProbe(context, settings.DOMAIN)
  const [from, to, bcc] = await Promise.all([probe(), probe(), probe()])
  const mail = await composeMail({
    from: { address: from },
    to: [{ address: to }],
    subject: 'OpenAgentEmail doctor',
    text: 'This mail tests that mail arrives. It can be deleted.',
    messageId: `<${to}>`,
    date: now(),
    headers: { 'Auto-Submitted': 'auto-generated' },
  })
  const raw = await signDkim(Buffer.from(mail), await dkimKey(context, settings.DOMAIN))

  const relay = createRelay({
    ...route.server,
    connectTimeoutMs: CONNECT_TIMEOUT_MS,
    silenceTimeoutMs: CONNECT_TIMEOUT_MS,
  })
  const began = performance.now()
  const { error } = await relay.send({ from, to: [to, bcc], raw }).finally(() => relay.close())
  const failed = (detail: string, remedy = route.remedy): Check[] => [
    { name: ROUND_TRIP, ...fail(detail, remedy) },
  ]
  if (error) return failed(error.message, remedyForUnsent(error, route, settings.DOMAIN))

  const first = await awaitProbe(db, [to, from], timeoutSec * 1000)
  if (!first) return failed(`A mail sent through ${route.through} did not arrive in ${timeoutSec} s.`)
  if (first === from) return failed(`A mail sent through ${route.through} bounced.`)
  const tookMs = Math.round(performance.now() - began)
  const asBcc = (await awaitProbe(db, [bcc], Math.min(BCC_WAIT_MS, timeoutSec * 1000)))
    ? pass('A recipient that no header names got it too.')
    : fail(
        'The Bcc recipient did not get it, so Bcc and list mail can be missed.',
        settings.IMAP_USER ? NOT_RECORDED : route.remedy,
      )
  return [
    { name: ROUND_TRIP, ...pass(`A mail came back through ${route.through}, in ${tookMs} ms.`) },
    { name: `${ROUND_TRIP} as Bcc`, ...asBcc },
  ]
}
