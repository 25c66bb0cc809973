import type { AddressInfo } from 'node:net'
import type { Core } from '@openagentemail/core'
import { canonicalDomain, domainOf } from '@openagentemail/tool-schema'
import type { SMTPServer, SMTPServerDataStream, SMTPServerSession } from 'smtp-server'
import type { Listener } from '../http/listener.ts'
import { type Endpoint, fromThisMachine, isLoopback, listen } from '../listen.ts'
import type { Logger } from '../log.ts'
import type { ServerSettings } from '../settings.ts'
import { unstuffAfterBareLineFeeds } from './bare-line-feeds.ts'
import { MailBuffers } from './buffers.ts'
import { readCertificate } from './certificate.ts'
import { Connections } from './connections.ts'
import { drainSmtp } from './drain.ts'
import { PromptServer } from './prompt-server.ts'
import { SmtpRefusal, toSmtpRefusal } from './replies.ts'
import type { SmtpTracing } from './tracing.ts'

// The least that RFC 5321 §4.5.3.1.8 allows. A sender that is told 452 sends the rest separately.
const MAX_RECIPIENTS = 100
const RELOAD_CERTIFICATE_MS = 3_600_000

/** Postmaster alone may be named without a domain (RFC 5321 §4.1.1.3). */
function withDomain(core: Core, address: string): string {
  return address.toLowerCase() === 'postmaster' ? `postmaster@${core.domains[0]}` : address
}

async function requireRecipient(core: Core, address: string, { envelope }: SMTPServerSession): Promise<void> {
  if (envelope.rcptTo.length >= MAX_RECIPIENTS)
    throw new SmtpRefusal(452, `Too many recipients: the limit is ${MAX_RECIPIENTS}`)
  const sender = envelope.mailFrom ? envelope.mailFrom.address : undefined
  if ((await core.hasRecipient(address, sender)) || (await core.doctor.expects(address))) return
  const isOurs = core.domains.includes(canonicalDomain(domainOf(address)))
  throw new SmtpRefusal(
    550,
    isOurs ? 'No such address here' : 'Relaying denied: that domain is not served here',
  )
}

export async function listenForSmtp(
  core: Core,
  wanted: Endpoint,
  settings: ServerSettings,
  log: Logger,
  traced: SmtpTracing,
): Promise<Listener> {
  let certificate = readCertificate(settings)
  const connections = new Connections(settings)
  const buffers = new MailBuffers(settings.MAX_MESSAGE_BYTES)

  async function receive(stream: SMTPServerDataStream, session: SMTPServerSession): Promise<string> {
    const { mailFrom, rcptTo } = session.envelope
    try {
      const raw = unstuffAfterBareLineFeeds(await buffers.read(session.id, stream))
      connections.completedMail(session)
      const envelopeFrom = mailFrom ? mailFrom.address : ''
      const { remoteAddress: ip, hostNameAppearsAs: helo } = session
      // No domain's SPF record speaks of our own machine.
      const client = isLoopback(ip) ? undefined : { ip, helo }
      await core.receive({
        raw,
        envelopeFrom,
        client,
        recipients: rcptTo.map(({ address }) => withDomain(core, address)),
      })
      return 'Stored'
    } finally {
      buffers.release(session.id)
    }
  }

  function reply<Result>(
    work: () => Result | Promise<Result>,
    done: (error: Error | null, result?: Result) => void,
  ): void {
    Promise.try(work).then(
      (result) => done(null, result),
      (error: unknown) => done(toSmtpRefusal(error, log)),
    )
  }

  const server: SMTPServer = new PromptServer({
    ...certificate,
    name: settings.DOMAIN,
    banner: 'OpenAgentEmail',
    logger: false,
    size: settings.MAX_MESSAGE_BYTES,
    // Without our own certificate, smtp-server would offer one whose key is public.
    disabledCommands: certificate ? ['AUTH'] : ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    hideENHANCEDSTATUSCODES: false,
    maxClients: settings.SMTP_MAX_CONNECTIONS,
    socketTimeout: settings.SMTP_IDLE_TIMEOUT_SEC * 1000,
    onConnect: (session, done) => reply(() => connections.admit(server, session), done),
    onRcptTo: ({ address }, session, done) =>
      reply(
        () => traced.recipient(session, () => requireRecipient(core, withDomain(core, address), session)),
        done,
      ),
    onData: (stream, session, done) =>
      reply(() => traced.mail(session, () => receive(stream, session)), done),
    onClose(session) {
      connections.closed(session)
      buffers.release(session.id)
    },
  })
  server.on('error', ({ message }) => log.debug({ reason: message }, 'An SMTP connection failed.'))
  const endpoint = await listen(server.server, wanted, 'SMTP_LISTEN')
  core.doctor.examine({
    ...fromThisMachine(endpoint),
    loopbackOnly: isLoopback((server.server.address() as AddressInfo).address),
    certificate: () => certificate?.cert,
  })

  const reload = setInterval(() => {
    try {
      certificate = readCertificate(settings)
      if (certificate) server.updateSecureContext(certificate)
    } catch (err) {
      log.error({ err }, 'Could not reload the SMTP certificate, so the old one stays in use.')
    }
  }, RELOAD_CERTIFICATE_MS).unref()

  return {
    endpoint,
    close() {
      clearInterval(reload)
      return drainSmtp(server)
    },
  }
}
