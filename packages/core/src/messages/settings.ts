import { optionalSetting, setting, wholeNumber } from '@openagentemail/tool-schema'
import * as v from 'valibot'

export const messageSettings = {
  MAX_MESSAGE_BYTES: setting(
    wholeNumber(1024, 256 * 2 ** 20),
    50 * 2 ** 20,
    'Largest mail, received or sent.',
  ),
  MCP_MAX_WAIT_SECONDS: setting(wholeNumber(1, 600), 60, 'Longest wait, through any interface.'),
  MAX_WAITS: setting(wholeNumber(), 20_000, 'Waits parked at once on one server.'),
  MAX_WAITS_PER_TOKEN: setting(wholeNumber(), 1000, 'Of those, for one identity. Admin keys are exempt.'),
  TASK_SIGNING_SECRET: optionalSetting(
    v.pipe(v.string(), v.minLength(16, 'must have at least 16 characters')),
    'Keys the stamps on internal mail. Generated when unset.',
  ),
}
