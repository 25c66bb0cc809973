export const messageErrors = {
  stale_message_generation: 404,
  timeout: 408,
  too_many_waits: 429,
} as const
