import { createTransport } from 'nodemailer'
import type { Dovecot } from './dovecot.ts'
import { type SmtpPeer, startSmtpPeer } from './smtp-peer.ts'

export interface SubmissionOptions {
  /** Takes any recipient, where it would answer 550 to one that Dovecot does not have. */
  acceptUnknown?: boolean
}

/** An SMTP server for Dovecot's users that, unlike Postfix, needs no root. It answers once Dovecot has the mail. */
export function startSubmission(
  dovecot: Dovecot,
  { acceptUnknown }: SubmissionOptions = {},
): Promise<SmtpPeer> {
  const lmtp = createTransport({ host: dovecot.host, port: dovecot.lmtpPort, lmtp: true, ignoreTLS: true })
  const unknown = Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 })
  return startSmtpPeer({
    users: dovecot.users,
    server: {
      onRcptTo: ({ address }, _session, done) =>
        done(acceptUnknown || address in dovecot.users ? null : unknown),
      onData(raw, { envelope: { mailFrom, rcptTo } }, done) {
        const envelope = { from: mailFrom ? mailFrom.address : '', to: rcptTo.map(({ address }) => address) }
        lmtp.sendMail({ envelope, raw }).then(() => done(), done)
      },
    },
  })
}
