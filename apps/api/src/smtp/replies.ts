import { ApiError } from '@openagentemail/tool-schema'
import type { Logger } from '../log.ts'

export class SmtpRefusal extends Error {
  readonly responseCode: number

  constructor(responseCode: number, message: string) {
    super(message)
    this.responseCode = responseCode
  }
}

/** Only a fault of the mail itself is final. For anything else the sender keeps it and tries again. */
export function toSmtpRefusal(err: unknown, log: Logger): SmtpRefusal {
  if (err instanceof SmtpRefusal) return err
  if (err instanceof ApiError && err.code === 'request_too_large') return new SmtpRefusal(552, err.message)
  if (err instanceof ApiError && ['unknown_recipient', 'sender_not_accepted'].includes(err.code))
    return new SmtpRefusal(550, err.message)
  if (!(err instanceof ApiError)) log.error({ err }, 'Could not take a mail.')
  return new SmtpRefusal(451, 'Not stored, try again later')
}
