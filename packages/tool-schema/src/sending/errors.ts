export const sendingErrors = {
  'forbidden: from is not a known identity': 403,
  'forbidden: domain may not send': 403,
  idempotency_in_flight: 409,
  idempotency_key_reused: 422,
  unknown_recipient: 422,
  relay_not_configured: 422,
  auto_reply_refused: 422,
  auto_reply_cooldown: 429,
  idempotency_unavailable: 503,
} as const
