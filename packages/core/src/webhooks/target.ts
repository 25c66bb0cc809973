import { isIP } from 'node:net'
import { FetchError } from '@openagentemail/net/fetch'
import type { Caller } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Settings } from '../settings.ts'
import type { WebhookRow } from './tables.ts'

export type Target = Pick<WebhookRow, 'url' | 'privateTargetGranted'>

const ABOUT_PRIVATE =
  'A private target needs an admin key, WEBHOOK_ALLOW_PRIVATE_TARGETS and no OAE_PUBLIC_EDGE.'

export function allowsPrivateTargets(settings: Settings): boolean {
  return settings.WEBHOOK_ALLOW_PRIVATE_TARGETS && !settings.OAE_PUBLIC_EDGE
}

function invalidUrl(details: string): ApiError {
  return new ApiError('invalid_webhook_url', details, { details })
}

function parseTarget(given: string, allowPrivate: boolean, ports: number[]): URL {
  if (!URL.canParse(given)) throw invalidUrl('This is not a URL. Give one such as https://example.com/hook.')
  const url = new URL(given)
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && allowPrivate)) {
    throw invalidUrl(`The URL must start with https://, unless its target is private. ${ABOUT_PRIVATE}`)
  }
  if (url.href !== url.origin + url.pathname) {
    throw invalidUrl('The URL must have no credentials, query or fragment. Check the signature instead.')
  }
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80))
  if (!ports.includes(port)) {
    throw invalidUrl(`Port ${port} is not in WEBHOOK_ALLOWED_PORTS (${ports.join(', ')}).`)
  }
  return url
}

/** Asks DNS, so call it outside a transaction. The guard decides again on every connection. */
export async function checkTarget(
  { settings, guard }: Context,
  caller: Caller,
  given: string,
): Promise<Target> {
  const allowPrivate = caller.kind === 'admin' && allowsPrivateTargets(settings)
  const url = parseTarget(given, allowPrivate, settings.WEBHOOK_ALLOWED_PORTS)
  const found = await guard.check(url, { allowPrivate }).catch((error: unknown) => {
    if (!(error instanceof FetchError)) throw error
    if (error.reason !== 'forbidden_address') throw invalidUrl(error.message)
    throw new ApiError('webhook_target_forbidden', `${error.message} ${ABOUT_PRIVATE}`)
  })
  if (!found.private && (isIP(url.hostname) || url.hostname.startsWith('['))) {
    throw invalidUrl('A public target needs a DNS name, not an IP address.')
  }
  return { url: url.href, privateTargetGranted: found.private }
}
