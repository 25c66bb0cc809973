import { setting, wholeNumber } from '@openagentemail/tool-schema'

export const limitSettings = {
  REST_RATE_PER_MIN: setting(wholeNumber(), 1200, 'REST and stdio calls, for each token.'),
  MCP_RATE_READ_PER_MIN: setting(
    wholeNumber(),
    600,
    'Reading tool calls over HTTP, for each identity or grant.',
  ),
  MCP_RATE_WRITE_PER_MIN: setting(
    wholeNumber(),
    200,
    'Other tool calls over HTTP, for each identity or grant.',
  ),
  MCP_PREAUTH_RATE_PER_MIN: setting(
    wholeNumber(),
    1200,
    'Requests without a valid token, for each IP address.',
  ),
  OAUTH_RATE_PER_MIN: setting(wholeNumber(), 300, 'OAuth and sign-in requests, for each IP address.'),
  MARK_SEEN_RATE_LIMIT: setting(wholeNumber(), 3000, 'Messages marked in one window, for each token.'),
  MARK_SEEN_RATE_WINDOW_MS: setting(wholeNumber(), 300_000, 'That window.'),
}
