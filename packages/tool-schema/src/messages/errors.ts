export const messageErrors = {
  stale_message_generation: 404,
  timeout: 408,
  message_not_deletable: 409,
  attachment_unreadable: 422,
  too_many_waits: 429,
} as const
