const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]']
const LOOPBACK_PORT = /^(http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d+(?=[/?]|$)/

/** Schemes that a browser runs, reads or sends in the clear, instead of handing them to an app. */
const BROWSER_SCHEMES =
  /^(javascript|vbscript|data|blob|file|filesystem|about|view-source|jar|intent|ftp|wss?):$/

export function isLoopback(url: URL): boolean {
  return LOOPBACK_HOSTS.includes(url.hostname)
}

/** What kind of redirect URI this is: https or loopback http, an app's own scheme, or neither. */
export function redirectKind(uri: string): 'web' | 'app' | 'refused' {
  if (!/^[!-~]+$/.test(uri) || uri.includes('#') || !URL.canParse(uri)) return 'refused'
  const url = new URL(uri)
  if (url.username || url.password || BROWSER_SCHEMES.test(url.protocol)) return 'refused'
  if (url.protocol === 'http:') return isLoopback(url) ? 'web' : 'refused'
  return url.protocol === 'https:' ? 'web' : 'app'
}

/** An exact match, but for the port on loopback, which an app picks as it starts (RFC 8252 §7.3). */
export function isListedRedirect(uri: string, listed: readonly string[]): boolean {
  const portless = (text: string): string => text.replace(LOOPBACK_PORT, '$1')
  return redirectKind(uri) !== 'refused' && listed.some((entry) => portless(entry) === portless(uri))
}

/** Where the browser will go, for a person to judge. An app's URI keeps its scheme: its host proves nothing. */
export function redirectHost(uri: string): string {
  const { protocol, host } = new URL(uri)
  return redirectKind(uri) === 'web' ? host : `${protocol}//${host}`
}
