import { flag, httpUrl, optionalSetting, setting, wholeNumber } from '@openagentemail/tool-schema'
import * as v from 'valibot'

/** People also paste the endpoint's own URL. */
const origin = v.pipe(
  httpUrl,
  v.transform((url) => url.replace(/(?<!\/)\/mcp$/, '')),
  v.check((url) => url === new URL(url).origin, 'must have no path, as in https://mail.example.com'),
)

export const accessSettings = {
  MCP_PUBLIC_URL: optionalSetting(
    origin,
    'The URL at which clients reach this server, when that is through a proxy.',
  ),
  DASHBOARD_PUBLIC_URL: optionalSetting(
    httpUrl,
    'The URL at which you open the dashboard, when that is neither local nor MCP_PUBLIC_URL.',
  ),
  OAE_PUBLIC_EDGE: setting(
    flag,
    false,
    'The server is open to the internet, so nothing it fetches may be private.',
  ),
  MAX_EVENT_STREAMS: setting(wholeNumber(), 1000, 'Event streams open at once, on each replica.'),
  MAX_EVENT_STREAMS_PER_TOKEN: setting(wholeNumber(), 20, 'Of those, for each identity or grant.'),
}
