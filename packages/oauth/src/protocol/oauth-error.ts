const STATUS = {
  invalid_request: 400,
  invalid_target: 400,
  invalid_grant: 400,
  invalid_redirect_uri: 400,
  invalid_client_metadata: 400,
  unsupported_grant_type: 400,
  unsupported_response_type: 400,
  invalid_client: 401,
  access_denied: 403,
  temporarily_unavailable: 503,
} as const

export type OAuthErrorCode = keyof typeof STATUS

/** A refusal whose message is meant for the client. Any other error is the operator's business. */
export class OAuthError extends Error {
  override readonly name = 'OAuthError'
  readonly code: OAuthErrorCode
  readonly status: (typeof STATUS)[OAuthErrorCode] | 413

  constructor(code: OAuthErrorCode, message: string, status: OAuthError['status'] = STATUS[code]) {
    super(message)
    this.code = code
    this.status = status
  }

  get fields(): { error: OAuthErrorCode; error_description: string } {
    // RFC 6749 §5.2 allows printable ASCII, less the quote and the backslash.
    return { error: this.code, error_description: this.message.replace(/[^ -~]|["\\]/g, '?') }
  }
}

export function unknownClient(): OAuthError {
  return new OAuthError('invalid_client', 'This client is not registered here. Add the connector again.')
}

export function deadGrant(what: 'code' | 'refresh token'): OAuthError {
  return new OAuthError(
    'invalid_grant',
    `The ${what} is unknown, expired, already used or for another client. Authorize again.`,
  )
}
