import { accessErrors } from './access/errors.ts'
import { calendarErrors } from './accounts/calendar-errors.ts'
import { accountErrors } from './accounts/errors.ts'
import { delegationErrors } from './delegations/errors.ts'
import { identityErrors } from './identities/errors.ts'
import { messageErrors } from './messages/errors.ts'
import { notificationErrors } from './notifications/errors.ts'
import { sendingErrors } from './sending/errors.ts'
import { taskErrors } from './tasks/errors.ts'
import { webhookErrors } from './webhooks/errors.ts'

/** Every error code, with its HTTP status. */
export const errorStatuses = {
  invalid_json: 400,
  invalid_request: 400,
  invalid_cursor: 400,
  tool_required: 400,
  batch_not_supported: 400,
  unauthorized: 401,
  invalid_audience: 403,
  forbidden_tier: 403,
  'forbidden: admin key required': 403,
  'forbidden: insufficient_scope': 403,
  'forbidden: token is scoped to another address': 403,
  not_found: 404,
  method_not_allowed: 405,
  request_too_large: 413,
  rate_limited: 429,
  client_disconnected: 499,
  internal_error: 500,
  unavailable: 503,
  ...identityErrors,
  ...messageErrors,
  ...sendingErrors,
  ...accessErrors,
  ...accountErrors,
  ...calendarErrors,
  ...taskErrors,
  ...delegationErrors,
  ...notificationErrors,
  ...webhookErrors,
} as const

export type ErrorCode = keyof typeof errorStatuses

export interface ErrorBody {
  error: string
  message?: string
  [detail: string]: unknown
}

/** A refusal that the caller may see. Its reader is often a model, so the message says what to do next. */
export class ApiError extends Error {
  override readonly name = 'ApiError'
  readonly code: ErrorCode
  readonly status: number
  readonly details: Record<string, unknown>

  constructor(code: ErrorCode, message: string, details: Record<string, unknown> = {}, status?: number) {
    super(message)
    this.code = code
    this.status = status ?? errorStatuses[code]
    this.details = details
  }

  toJSON(): ErrorBody {
    return { error: this.code, message: this.message, ...this.details }
  }
}
