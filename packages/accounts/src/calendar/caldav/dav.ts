import { FetchError, type GuardedFetch, type GuardedResponse } from '@openagentemail/net/fetch'
import { ApiError } from '@openagentemail/tool-schema'
import { davRequest } from 'tsdav'

const TIMEOUT_MS = 60_000
const MAX_REPLY_BYTES = 64 * 2 ** 20
const MAX_REDIRECTS = 5

const NAMESPACES = {
  'xmlns:d': 'DAV:',
  'xmlns:c': 'urn:ietf:params:xml:ns:caldav',
  'xmlns:cs': 'http://calendarserver.org/ns/',
}

export interface CalDavLogin {
  url: string
  user: string
  pass: string
}

/** One response of a multistatus, with property names in camel case. */
export interface Resource {
  url: URL
  status: number
  props: Record<string, unknown>
}

/** tsdav gives an element's text as a string, a number, a boolean or inside an object. */
export function xmlText(value: unknown): string {
  if (typeof value !== 'object') return String(value ?? '').trim()
  const { _cdata, _text } = (value ?? {}) as Record<string, unknown>
  return [_cdata ?? _text ?? []].flat().join('').trim()
}

export function serverError(message: string): ApiError {
  return new ApiError('calendar_server_error', message)
}

/** Where a server's answer points. The password goes there, so it may not lead from https to http. */
export function follow(href: string, from: URL): URL {
  const url = URL.canParse(href, from.href) ? new URL(href, from) : undefined
  if (url?.protocol === 'https:' || url?.protocol === from.protocol) return url
  throw serverError(
    `${from.host} points to an address that is not https, so the password was not sent there.`,
  )
}

function refusal(url: URL, { status, body }: GuardedResponse, missing: 'calendar' | 'event'): ApiError {
  const condition = /<(?:\w+:)?error\b[^<>]*>\s*<(?:\w+:)?([\w-]{1,60})/.exec(
    body.toString('utf8', 0, 2048),
  )?.[1]
  const answer = `${url.host} answered ${status}${condition ? ` (${condition})` : ''}`
  if (status === 401) {
    const advice = 'Check caldav.user and caldav.pass; many providers need an app password.'
    return new ApiError('calendar_login_failed', `${answer}: it refused the login. ${advice}`)
  }
  if (status === 403) {
    return new ApiError(
      'calendar_forbidden',
      `${answer}: the account may not do this. The calendar may be read-only.`,
    )
  }
  if (status === 404 || status === 410) {
    return new ApiError(
      `${missing}_not_found`,
      `${answer}: the ${missing} is not there. List ${missing}s again.`,
    )
  }
  return status === 412 ? eventChanged() : serverError(`${answer} and did not carry out the request.`)
}

export function eventChanged(): ApiError {
  const message =
    'The event has changed since it was listed, so it was left as it is. Call list_events for its new state and etag.'
  return new ApiError('event_changed', message)
}

/** WebDAV requests with one login. Every URL given to it must have come from the settings or from the server. */
export class Dav {
  readonly #network: Pick<GuardedFetch, 'fetch'>
  readonly #authorization: string

  constructor(network: Pick<GuardedFetch, 'fetch'>, { user, pass }: CalDavLogin) {
    this.#network = network
    this.#authorization = `Basic ${Buffer.from(`${user}:${pass}`).toString('base64')}`
  }

  propfind(url: URL, depth: 0 | 1, names: string[], redirects = 0): Promise<Resource[]> {
    return this.#query('PROPFIND', url, depth, 'd:propfind', { 'd:prop': elements(names) }, redirects)
  }

  /** Only discovery may be sent on to another place. */
  discover(url: URL, depth: 0 | 1, names: string[]): Promise<Resource[]> {
    return this.propfind(url, depth, names, MAX_REDIRECTS)
  }

  multiget(calendar: URL, items: URL[]): Promise<Resource[]> {
    const content = {
      'd:prop': elements(['d:getetag', 'c:calendar-data']),
      'd:href': items.map((url) => url.pathname),
    }
    return this.#query('REPORT', calendar, 1, 'c:calendar-multiget', content, 0)
  }

  /** Stores the text, or deletes the item if there is none, provided that it still has this ETag or is new. */
  async write(url: URL, etag: string | undefined, text?: string): Promise<void> {
    const headers = {
      ...(etag === undefined ? { 'if-none-match': '*' } : { 'if-match': etag }),
      ...(text && { 'content-type': 'text/calendar; charset=utf-8' }),
    }
    const reply = await this.#send(text ? 'PUT' : 'DELETE', url, headers, text)
    // A proxy's sign-in page also comes with 200.
    const isPage = /<html/i.test(reply.body.toString('utf8', 0, 2048))
    if (reply.status === 201 || reply.status === 204 || (reply.status === 200 && !isPage)) return
    throw refusal(url, reply, etag === undefined ? 'calendar' : 'event')
  }

  async #query(
    method: string,
    start: URL,
    depth: number,
    root: string,
    content: object,
    redirects: number,
  ): Promise<Resource[]> {
    let url = start
    const headers = { depth: String(depth), 'content-type': 'application/xml; charset=utf-8' }
    const responses = await davRequest({
      url: url.href,
      init: { method: method as 'PROPFIND', body: { [root]: { _attributes: NAMESPACES, ...content } } },
      fetch: async (_url, init) => {
        for (let left = redirects; ; left--) {
          const reply = await this.#send(method, url, headers, String(init?.body))
          if (reply.status === 207) return new Response(wholeXml(url, reply), { headers })
          const location = reply.status >= 300 && reply.status < 400 && reply.headers.get('location')
          if (!location || left === 0) throw refusal(url, reply, 'calendar')
          url = follow(location, url)
        }
      },
    })
    if (!responses[0]?.raw?.multistatus) throw unreadableXml(url)
    return responses.flatMap(({ href, status, propStats, props = {} }) => {
      if (!href) return []
      // tsdav gives 404 for a resource that merely lacks the properties, which would pass for one that is gone.
      const lacksProperties = status === 404 && propStats?.length
      return { url: follow(xmlText(href), url), status: lacksProperties ? 207 : status, props }
    })
  }

  async #send(
    method: string,
    url: URL,
    headers: Record<string, string>,
    body?: string,
  ): Promise<GuardedResponse> {
    try {
      return await this.#network.fetch(url, {
        method,
        headers: { ...headers, authorization: this.#authorization, 'user-agent': 'OpenAgentEmail' },
        body,
        // The owner chose this server and its scheme.
        allowPrivate: true,
        insecureAllowPublicHttp: true,
        timeoutMs: TIMEOUT_MS,
        maxBytes: MAX_REPLY_BYTES,
      })
    } catch (cause) {
      if (!(cause instanceof FetchError)) throw cause
      if (cause.reason === 'too_large') throw new ApiError('calendar_limit_exceeded', cause.message)
      const advice =
        method === 'PUT' || method === 'DELETE'
          ? 'The change may have been made: call list_events before trying again.'
          : 'Try again later, or check caldav.url.'
      throw new ApiError(
        'calendar_unreachable',
        `The calendar server gave no answer. ${cause.message.replace(/\.?$/, '.')} ${advice}`,
      )
    }
  }
}

/** Taken for an empty answer, it would show a full calendar as free. */
function unreadableXml(url: URL): ApiError {
  return serverError(`${url.host} sent XML that is cut short or cannot be read.`)
}

/** tsdav accepts a document that stops halfway. */
function wholeXml(url: URL, { body }: GuardedResponse): string {
  const xml = body.toString()
  if (/multistatus(\s*>|\s[^<>]*\/>)/.test(xml.slice(xml.lastIndexOf('<')))) return xml
  throw unreadableXml(url)
}

function elements(names: string[]): Record<string, object> {
  return Object.fromEntries(names.map((name) => [name, {}]))
}
