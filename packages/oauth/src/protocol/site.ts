/** The server's public names, as one request sees them. */
export interface Site {
  /** Has no trailing slash. */
  base: string
  issuer: string
  resource: string
}

export function siteAt(baseUrl: string, { slashedIssuer }: { slashedIssuer: boolean }): Site {
  const { origin, pathname } = new URL(baseUrl)
  const base = withoutTrailingSlash(origin + pathname)
  return { base, issuer: slashedIssuer ? `${base}/` : base, resource: `${base}/mcp` }
}

/** Ignores what clients vary: a trailing slash, the host's letter case, a default port. */
export function isSameUrl(given: string, own: string): boolean {
  return given === own || (URL.canParse(given) && withoutTrailingSlash(new URL(given).href) === own)
}

function withoutTrailingSlash(url: string): string {
  return url.replace(/\/$/, '')
}
