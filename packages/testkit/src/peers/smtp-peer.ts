import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { TLSSocket } from 'node:tls'
import { SMTPServer, type SMTPServerAuthentication, type SMTPServerOptions } from 'smtp-server'
import type { Certificate } from './certificate.ts'
import { startTcpPeer, type TcpPeer } from './tcp-peer.ts'

/** A code, or a code with its text: `'550 5.1.1 No such user'`. */
export type Reply = number | `${number} ${string}`

/** With `silence` and `close` the peer keeps the mail and never says so. */
export type DataReply = Reply | 'silence' | 'close'

/** Each list of replies is used up in order, and then the answer is 250. */
export interface SmtpPeerOptions {
  senderReplies?: Reply[]
  /** A list for each address, or one reply that it always gets. */
  recipientReplies?: Record<string, Reply | Reply[]>
  dataReplies?: DataReply[]
  /** How long the reply to the final dot takes. The mail is recorded before the wait. */
  dataDelayMs?: number
  /** Passwords by login. They are read at each login, so a test can change them. */
  users?: Record<string, string>
  /** XOAUTH2 tokens by login, likewise. With neither these nor `users`, no login is offered. */
  accessTokens?: Record<string, string>
  /** Offers STARTTLS, or with `implicitTls` speaks TLS from the start. */
  certificate?: Certificate
  implicitTls?: boolean
  /** Further settings of smtp-server, such as `size` or `hidePIPELINING`. */
  server?: SMTPServerOptions
}

export interface AcceptedMail {
  from: string
  to: string[]
  raw: Buffer
  /** The parameters of MAIL FROM, such as BODY and SMTPUTF8. */
  parameters: Record<string, unknown>
  user: unknown
  secure: boolean
}

export interface SmtpPeer extends TcpPeer {
  accepted: AcceptedMail[]
  /** Those of them that got `silence` or `close`. */
  unanswered: AcceptedMail[]
  /** What is left of the option's list. Add to it while the peer runs. */
  dataReplies: DataReply[]
}

export async function startSmtpPeer(options: SmtpPeerOptions = {}): Promise<SmtpPeer> {
  const { users, accessTokens, certificate, implicitTls, dataDelayMs = 0 } = options
  const { senderReplies = [], recipientReplies = {}, dataReplies = [] } = options
  const script = structuredClone({ senderReplies, recipientReplies, dataReplies })
  const authMethods = [...(users ? ['PLAIN', 'LOGIN'] : []), ...(accessTokens ? ['XOAUTH2'] : [])]
  const accepted: AcceptedMail[] = []
  const unanswered: AcceptedMail[] = []
  const socketsByPort = new Map<number | undefined, Socket>()

  const knows = ({ method, username = '', password, accessToken }: SMTPServerAuthentication): boolean => {
    const [expected, given] = method === 'XOAUTH2' ? [accessTokens, accessToken] : [users, password]
    return Boolean(given) && expected?.[username] === given
  }

  const server = new SMTPServer({
    name: 'smtp.peer.test',
    disableReverseLookup: true,
    allowInsecureAuth: true,
    authMethods,
    disabledCommands: [...(certificate ? [] : ['STARTTLS']), ...(authMethods.length > 0 ? [] : ['AUTH'])],
    secure: implicitTls,
    key: certificate?.key,
    cert: certificate?.cert,
    onAuth: (auth, _session, done) =>
      knows(auth) ? done(null, { user: auth.username }) : done(refusal('535 5.7.8 Bad credentials')),
    onMailFrom: (_address, _session, done) => done(refusal(script.senderReplies.shift())),
    onRcptTo({ address }, _session, done) {
      const replies = script.recipientReplies[address]
      done(refusal(Array.isArray(replies) ? replies.shift() : replies))
    },
    onData(stream, { envelope: { mailFrom, rcptTo }, user, secure, remotePort }, done) {
      const chunks: Buffer[] = []
      stream.on('data', (chunk: Buffer) => chunks.push(chunk))
      stream.on('end', async () => {
        const reply = script.dataReplies.shift()
        const isUnanswered = reply === 'silence' || reply === 'close'
        const error = isUnanswered ? null : refusal(reply)
        if (!error && mailFrom) {
          const to = rcptTo.map(({ address }) => address)
          const parameters = { ...mailFrom.args }
          const mail = { from: mailFrom.address, to, raw: Buffer.concat(chunks), parameters, user, secure }
          accepted.push(mail)
          if (isUnanswered) unanswered.push(mail)
        }
        if (dataDelayMs > 0) await sleep(dataDelayMs)
        if (reply === 'close') socketsByPort.get(remotePort)?.destroy()
        else if (reply !== 'silence') done(error, `Queued as ${accepted.length}`)
      })
    },
    ...options.server,
  })
  // Clients that hang up or distrust the certificate are what tests are about.
  server.on('error', () => {})

  const peer = await startTcpPeer((socket) => {
    socketsByPort.set(socket.remotePort, socket)
    server.connect(
      implicitTls
        ? new TLSSocket(socket, { isServer: true, key: certificate?.key, cert: certificate?.cert })
        : socket,
    )
  })
  return { ...peer, accepted, unanswered, dataReplies: script.dataReplies }
}

function refusal(reply: Reply = 250): Error | null {
  const responseCode = Number.parseInt(String(reply), 10)
  const text = String(reply).slice(4) || 'Refused as scripted'
  return responseCode < 400 ? null : Object.assign(new Error(text), { responseCode })
}
