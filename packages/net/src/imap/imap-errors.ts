import type { ImapFlowError } from 'imapflow'
import { loginFailure } from '../mail-server/login.ts'
import { describe, failure, MailServerError, type Server } from '../mail-server/mail-server-error.ts'

const TIMEOUT = /TIME(D)?OUT/i
const TLS = /^ERR_(TLS|SSL)_|CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|^EPROTO$/
const CONNECTION_LOST = /^(NoConnection|EConnectionClosed|StateLogout|ClosedAfterConnect|ECONN|EPIPE)/
/** RFC 5530 codes with which a server turns away a login that may well be right. */
const BUSY = ['UNAVAILABLE', 'LIMIT', 'INUSE', 'SERVERBUG']

/** Names the cause of anything that imapflow throws, whose own message is mostly "Command failed". */
export function toMailServerError(error: unknown, server: Omit<Server, 'protocol'> = {}): MailServerError {
  return imapFailure({ ...server, protocol: 'IMAP' }, [], error)
}

export function imapFailure(server: Server, mechanisms: string[], thrown: unknown): MailServerError {
  if (thrown instanceof MailServerError) return thrown
  const error: ImapFlowError & NodeJS.ErrnoException =
    thrown instanceof Error ? thrown : new Error(String(thrown))
  const code = String(error.code ?? '')
  const words = serverWords(error)
  if (error.authenticationFailed && !BUSY.includes(error.serverResponseCode ?? '')) {
    return loginFailure(server, mechanisms, words)
  }
  if (TIMEOUT.test(code)) return failure(server, 'timeout', words)
  if (error.tlsFailed || TLS.test(code)) return failure(server, 'tls', words)
  const lost = CONNECTION_LOST.test(code) || error.syscall || error instanceof AggregateError
  return failure(server, lost ? 'unreachable' : 'refused', words)
}

function serverWords(error: ImapFlowError): string {
  const { responseText, serverResponseCode, response, reason } = error
  if (responseText) return serverResponseCode ? `[${serverResponseCode}] ${responseText}` : responseText
  const bye = CONNECTION_LOST.test(String(error.code)) && reason
  return (typeof response === 'string' && response) || bye || describe(error)
}
