import { flag, httpUrl, optionalSetting, setting } from '@openagentemail/tool-schema'

export const accessSettings = {
  MCP_PUBLIC_URL: optionalSetting(
    httpUrl,
    'The URL at which clients reach this server, when that is through a proxy.',
  ),
  OAE_PUBLIC_EDGE: setting(
    flag,
    false,
    'The server is open to the internet, so nothing it fetches may be private.',
  ),
}
