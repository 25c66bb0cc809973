import { DraftError, MailLimitError } from '@openagentemail/mime'
import { MailServerError } from '@openagentemail/net/imap'
import { ApiError } from '@openagentemail/tool-schema'

export function isLoginFailure(error: unknown): boolean {
  return error instanceof MailServerError && (error.reason === 'login' || error.reason === 'oauth_required')
}

/** What the caller is told of a failure. Anything not known here is a bug, and passes. */
export function toApiError(error: unknown): unknown {
  if (error instanceof DraftError) return new ApiError('invalid_request', error.message)
  if (error instanceof MailLimitError) return new ApiError('too_large', error.message)
  if (!(error instanceof MailServerError)) return error
  return new ApiError(isLoginFailure(error) ? 'mail_login_failed' : 'mail_server_failed', error.message, {
    reason: error.reason,
  })
}

export function unknownFolder(path: string): ApiError {
  return new ApiError(
    'unknown_folder',
    `There is no folder ${JSON.stringify(path)}. list_folders gives the paths.`,
  )
}

export function unknownMessages(path: string, uids: number[]): ApiError {
  return new ApiError(
    'not_found',
    `${path} has no message with uid ${uids.join(', ')}. It may have been moved or deleted: list the folder again.`,
  )
}
