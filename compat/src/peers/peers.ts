import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { type Radicale, startRadicale } from '@openagentemail/testkit/peers/radicale'
import { startSubmission } from '@openagentemail/testkit/peers/submission'
import type { Need } from '../recordings/scenario.ts'
import { type MailServer, PASSWORDS, useGivenServer } from './mail-server.ts'

export interface Peers extends AsyncDisposable {
  mail: MailServer
  calendars?: Radicale
  /** Why the steps with a need cannot run. Only a given mail server leaves any. */
  lacks: Partial<Record<Need, string>>
}

/** Throwaway servers, or the mail server that `env` names. */
export async function startPeers(env: NodeJS.ProcessEnv): Promise<Peers> {
  const started: AsyncDisposable[] = []
  async function own<Peer extends AsyncDisposable>(starting: Promise<Peer>): Promise<Peer> {
    const peer = await starting
    started.unshift(peer)
    return peer
  }
  async function stop(): Promise<void> {
    for (const peer of started) await peer[Symbol.asyncDispose]()
  }

  async function startMail(): Promise<MailServer> {
    const dovecot = await own(startDovecot({ users: PASSWORDS }))
    const { port: smtpPort } = await own(startSubmission(dovecot))
    const { host, port: imapPort } = dovecot
    return { host, imapPort, smtpPort, passwords: PASSWORDS, refusesUnknown: true, adapt: (same) => same }
  }

  try {
    const isGiven = Boolean(env.COMPAT_MAIL_HOST || env.COMPAT_IMAP_PORT || env.COMPAT_SMTP_PORT)
    const mail = await (isGiven ? useGivenServer(env) : startMail())
    const hasCalendars = !isGiven || installed('radicale')
    const calendars = hasCalendars ? await own(startRadicale({ users: mail.passwords })) : undefined
    const lacks = {
      ...(!calendars && { caldav: 'the mail server has no CalDAV, and Radicale is not installed' }),
      ...(!mail.refusesUnknown && { 'smtp-refuses-unknown': 'the mail server accepts unknown recipients' }),
    }
    return { mail, calendars, lacks, [Symbol.asyncDispose]: stop }
  } catch (cause) {
    await stop()
    throw new Error('The gate needs Dovecot and Radicale, or COMPAT_MAIL_HOST (see compat/README.md)', {
      cause,
    })
  }
}
