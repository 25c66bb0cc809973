export const notificationErrors = {
  'invalid_request: admin must choose a topic': 400,
  'forbidden: can_notify_user required': 403,
  'forbidden: token is scoped to another notification topic': 403,
  unknown_agent: 404,
  notify_public_url_mismatch: 409,
  message_too_large: 413,
  notify_rate_limited: 429,
  notify_unavailable: 502,
  notifications_disabled: 503,
  notifications_unconfigured: 503,
} as const
