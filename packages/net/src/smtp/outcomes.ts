import type { MailServerError } from '../mail-server/mail-server-error.ts'

/**
 * - `sent`: the server took the mail.
 * - `deferred`: it did not, and trying again later is safe.
 * - `failed`: it did not, and will not.
 * - `unknown`: the whole mail went out and no answer came. Sending again may deliver it twice.
 */
export type Outcome = 'sent' | 'deferred' | 'failed' | 'unknown'

export interface RecipientResult {
  address: string
  outcome: Outcome
  /** The server's reply for this recipient or, where it gave none, what went wrong. */
  response: string
}

export interface SendResult {
  /** One for each entry of `to`, in order. */
  recipients: RecipientResult[]
  /** The server's reply to the mail as a whole or, where it gave none, what went wrong. */
  response: string
  /** Set when nobody's outcome is `sent`. */
  error?: MailServerError
}

/** 530 asks for a login or for TLS: the mail is fine, and goes through once the settings are mended. */
export function outcomeOfRefusal(code: number): Outcome {
  return code >= 500 && code !== 530 ? 'failed' : 'deferred'
}

export function sameForAll(to: string[], outcome: Outcome, error: MailServerError): SendResult {
  const response = error.message
  return { recipients: to.map((address) => ({ address, outcome, response })), response, error }
}
