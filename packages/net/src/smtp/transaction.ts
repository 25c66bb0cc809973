import { isAscii } from 'node:buffer'
import { Readable } from 'node:stream'
import type { SMTPConnectionEnvelope } from 'nodemailer/lib/smtp-connection'
import { MailServerError, quote } from '../mail-server/mail-server-error.ts'
import { addressProblem, envelopeAddress } from './envelope-address.ts'
import {
  type Outcome,
  outcomeOfRefusal,
  type RecipientResult,
  type SendResult,
  sameForAll,
} from './outcomes.ts'
import { type Session, type SmtpError, smtpFailure } from './session.ts'

export interface Mail {
  /** The envelope sender. Empty for a bounce. */
  from: string
  to: string[]
  raw: Buffer
}

export interface SendOptions {
  /**
   * Awaited after the message and before its final dot: the last moment at which nothing can have been
   * delivered. Called once at most. If it rejects, the mail is abandoned and `send` rejects with its error.
   */
  onData?: () => Promise<void>
}

export interface Attempt {
  result: SendResult
  /** The connection gave out before any of the message was written, so a new one may be tried at once. */
  stale: boolean
}

interface Exchange {
  error: SmtpError | null
  reply: string | undefined
  refusals: SmtpError[]
  progress: 'envelope' | 'message' | 'dot'
}

const CHUNK_BYTES = 64 * 1024
const CLOSING = 421

/** One mail over one session. Unless the mail is taken, the session must not be used again. */
export async function transact(session: Session, mail: Mail, options: SendOptions): Promise<Attempt> {
  const { server, takesUtf8Addresses } = session
  const problemOf = (address: string): string | undefined => addressProblem(address, takesUtf8Addresses)
  const to = [...new Set(mail.to.filter((address) => !problemOf(address)).map(envelopeAddress))]
  const problem =
    (mail.from && problemOf(mail.from)) ||
    (to.length === 0 && (mail.to.map(problemOf).join(' ') || 'The mail has no recipient.'))
  if (problem)
    return { result: sameForAll(mail.to, 'failed', new MailServerError('refused', problem)), stale: false }

  const exchanged = await exchange(session, { from: envelopeAddress(mail.from), to, raw: mail.raw }, options)
  const error = exchanged.error ? smtpFailure(server, exchanged.error) : undefined
  const response = quote(server, exchanged.reply ?? error?.message ?? '')
  const outcome = outcomeOfMail(exchanged)
  const refusals = new Map(exchanged.refusals.map((refusal) => [refusal.recipient, refusal]))

  const recipients = mail.to.map((address): RecipientResult => {
    const unusable = problemOf(address)
    if (unusable) return { address, outcome: 'failed', response: unusable }
    const refusal = refusals.get(envelopeAddress(address))
    if (!refusal) return { address, outcome, response }
    const words = quote(server, refusal.response ?? '')
    return { address, outcome: outcomeOfRefusal(refusal.responseCode ?? 0), response: words }
  })
  const aboutRecipients = exchanged.error?.command === 'RCPT TO' && exchanged.error.responseCode !== CLOSING
  const stale = exchanged.progress === 'envelope' && outcome === 'deferred' && !aboutRecipients
  return { result: { recipients, response, ...(error && { error }) }, stale }
}

function outcomeOfMail({ error, progress }: Exchange): Outcome {
  if (!error) return 'sent'
  const code = error.responseCode ?? 0
  if (code >= 400) return outcomeOfRefusal(code)
  if (progress === 'dot') return 'unknown'
  // nodemailer itself refuses a mail over the size that the server announced.
  return error.code === 'EMESSAGE' && error.command === 'MAIL FROM' ? 'failed' : 'deferred'
}

async function exchange(
  { connection }: Session,
  { from, to, raw }: Mail,
  { onData }: SendOptions,
): Promise<Exchange> {
  let progress: Exchange['progress'] = 'envelope'
  let recording: Promise<void> | undefined

  // nodemailer writes the dot when this ends. Chunks let a slow upload hold `onData` back until it is nearly done.
  async function* message(): AsyncGenerator<Buffer> {
    progress = 'message'
    for (let start = 0; start < raw.length; start += CHUNK_BYTES)
      yield raw.subarray(start, start + CHUNK_BYTES)
    if (connection.destroyed) return
    recording = (async () => onData?.())()
    // nodemailer writes on the error it is given, so it does not get the caller's.
    await recording.catch(() => Promise.reject(new Error('Abandoned')))
    if (!connection.destroyed) progress = 'dot'
  }

  // nodemailer notes refusals on this object, which is the only place to find them if the mail then fails.
  const envelope: Partial<SMTPConnectionEnvelope> = { from, to, size: raw.length, use8BitMime: !isAscii(raw) }
  const answer = await new Promise<Omit<Exchange, 'refusals'>>((resolve) => {
    connection.send(envelope, Readable.from(message(), { objectMode: false }), (error, info) => {
      // In the middle of a message, hanging up is the only way to call it off.
      if (progress === 'message') connection.close()
      if (!error && progress === 'dot') resolve({ error: null, reply: info?.response, progress })
      else
        resolve({
          error: error ?? new Error('It answered before the mail had ended'),
          reply: error?.response,
          progress,
        })
    })
  })
  // The caller's record must not land after the result that supersedes it.
  await recording
  // After a refused sender, the replies to pipelined recipients say nothing about them.
  return { ...answer, refusals: answer.error?.command === 'MAIL FROM' ? [] : (envelope.rejectedErrors ?? []) }
}
