export const calendarErrors = {
  calendar_forbidden: 403,
  calendar_not_found: 404,
  event_not_found: 404,
  calendar_not_connected: 409,
  event_changed: 409,
  event_unreadable: 422,
  calendar_limit_exceeded: 422,
  calendar_login_failed: 502,
  calendar_server_error: 502,
  calendar_unreachable: 502,
} as const
