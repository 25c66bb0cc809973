import { isIP } from 'node:net'
import { ApiError } from '@openagentemail/tool-schema'
import { isLoopback } from '../../listen.ts'
import type { ServerSettings } from '../../settings.ts'
import type { HttpContext } from '../context.ts'

function isLocal(hostname: string, { HOST }: ServerSettings): boolean {
  const bare = hostname.replace(/^\[|\]$/g, '')
  if (bare === 'localhost' || (isIP(bare) && isLoopback(bare))) return true
  return bare === HOST.toLowerCase() && bare !== '0.0.0.0' && bare !== '::'
}

function configuredUrls({ MCP_PUBLIC_URL, DASHBOARD_PUBLIC_URL }: ServerSettings): URL[] {
  return [MCP_PUBLIC_URL, DASHBOARD_PUBLIC_URL].flatMap((url) => (url ? new URL(url) : []))
}

function isOurs(hostname: string, settings: ServerSettings): boolean {
  return isLocal(hostname, settings) || configuredUrls(settings).some((url) => url.hostname === hostname)
}

/** Refuses a page whose own name was pointed at this machine. A browser stops any other, for want of CORS. */
export function refuseReboundPage(c: HttpContext, settings: ServerSettings): void {
  const { origin } = c.env.incoming.headers
  if (!origin || !URL.canParse(origin)) return
  const { hostname } = new URL(origin)
  if (hostname !== new URL(c.req.url).hostname || isOurs(hostname, settings)) return
  throw new ApiError(
    'forbidden_origin',
    'Web pages are not served under this host name. If it is yours, set MCP_PUBLIC_URL to its URL.',
  )
}

/**
 * Refuses a request that another web page made. The Host is checked because a stranger's name can be pointed
 * at this machine, and its page is then of the same origin as the request.
 */
export function requireOwnPage(c: HttpContext, settings: ServerSettings): void {
  const configured = configuredUrls(settings)
  const here = new URL(c.req.url)
  if (!isOurs(here.hostname, settings)) {
    throw new ApiError(
      'forbidden_origin',
      'The dashboard is not served under this host name. Set DASHBOARD_PUBLIC_URL to the URL that you open it at.',
    )
  }
  const { origin = here.origin, 'sec-fetch-site': site = 'same-origin' } = c.env.incoming.headers
  if (site !== 'same-origin' || ![here, ...configured].some((own) => own.origin === origin)) {
    throw new ApiError(
      'forbidden_origin',
      'This request came from another site. Behind a proxy, set DASHBOARD_PUBLIC_URL to the URL that you open.',
    )
  }
}
