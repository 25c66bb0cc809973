import { ApiError } from '@openagentemail/tool-schema'
import { children, parseCalendar, textOf } from '../events/jcal.ts'
import { readSeries, type Series } from '../events/series.ts'
import type { Zone } from '../time/clock-time.ts'
import type { Zones } from '../time/zones.ts'
import { type Dav, type Resource, serverError, xmlText } from './dav.ts'
import { isOfType, keyOf } from './discovery.ts'

const MAX_ITEMS = 100_000
const ITEMS_PER_REQUEST = 250
const STATE = ['cs:getctag', 'd:sync-token', 'c:calendar-timezone']

export interface Item {
  url: string
  etag: string
  /** A string says why it cannot be read. */
  content: Series | string
}

export interface Snapshot {
  items: Map<string, Item>
  /** The zone that the calendar gives to floating times. */
  zone: Zone | undefined
}

function versionOf(resource: Resource | undefined): string {
  return xmlText(resource?.props.getctag) + xmlText(resource?.props.syncToken)
}

/**
 * A copy of one calendar, checked against the server on every read. It holds all items, because a server's
 * own time filter misses events whose zone or rule it does not understand.
 */
export class Mirror {
  readonly url: URL
  readonly #dav: Dav
  readonly #zones: Zones
  #items = new Map<string, Item>()
  #version = ''
  /** Without a version to compare, the list of ETags is the one request. */
  #hasVersions = true
  #updating: Promise<unknown> = Promise.resolve()

  constructor(dav: Dav, url: URL, zones: Zones) {
    this.url = url
    this.#dav = dav
    this.#zones = zones
  }

  async read(): Promise<Snapshot> {
    let [state] = this.#hasVersions ? await this.#dav.propfind(this.url, 0, STATE) : []
    const version = versionOf(state)
    const isCurrent = (): boolean => version !== '' && version === this.#version
    if (!isCurrent()) {
      const update = this.#updating.then(async () => {
        if (!isCurrent()) state = await this.#update(version)
      })
      this.#updating = update.catch(() => {})
      await update
    }
    return { items: this.#items, zone: this.#zoneIn(xmlText(state?.props.calendarTimezone)) }
  }

  /** An item's text and ETag as they are now. Undefined if it is gone. */
  async source(url: URL): Promise<{ text: string; etag: string } | undefined> {
    const [found] = await this.#dav.multiget(this.url, [url])
    if (!found || found.status === 404) return undefined
    return { text: xmlText(found.props.calendarData), etag: xmlText(found.props.getetag) }
  }

  async #update(versionBefore: string): Promise<Resource> {
    const listing = await this.#dav.propfind(this.url, 1, [...STATE, 'd:getetag', 'd:resourcetype'])
    const ownKey = keyOf(this.url)
    const own = listing.find(({ url }) => keyOf(url) === ownKey)
    if (!own || own.status >= 300) throw serverError(`${this.url.host} did not list the whole calendar.`)
    if (listing.length > MAX_ITEMS) {
      throw new ApiError('calendar_limit_exceeded', `The calendar holds over ${MAX_ITEMS} items.`)
    }
    const items = new Map<string, Item>()
    const wanted: Resource[] = []
    for (const listed of listing) {
      if (listed === own || listed.status === 404 || isOfType(listed, 'collection')) continue
      const known = this.#items.get(keyOf(listed.url))
      if (known?.etag && known.etag === xmlText(listed.props.getetag)) items.set(keyOf(listed.url), known)
      else wanted.push(listed)
    }
    let settled = versionOf(own) === versionBefore
    for (let from = 0; from < wanted.length; from += ITEMS_PER_REQUEST) {
      settled = (await this.#download(wanted.slice(from, from + ITEMS_PER_REQUEST), items)) && settled
    }
    this.#items = items
    this.#hasVersions = versionOf(own) !== ''
    // A copy made while the calendar was changing matches no version.
    this.#version = settled ? versionBefore : ''
    return own
  }

  /** False if an item was not as listed. */
  async #download(wanted: Resource[], items: Map<string, Item>): Promise<boolean> {
    const replies = await this.#dav.multiget(
      this.url,
      wanted.map(({ url }) => url),
    )
    const byKey = new Map(replies.map((reply) => [keyOf(reply.url), reply]))
    let asListed = true
    for (const { url, props } of wanted) {
      const reply = byKey.get(keyOf(url))
      const text = xmlText(reply?.props.calendarData)
      const etag = text && xmlText(reply?.props.getetag)
      asListed &&= etag === xmlText(props.getetag)
      const content = text ? this.#parse(text) : 'The server lists it, but did not hand it over.'
      items.set(keyOf(url), { url: url.href, etag, content })
    }
    return asListed
  }

  #parse(text: string): Series | string {
    try {
      const root = parseCalendar(text)
      return readSeries(root, this.#zones.within(root))
    } catch (cause) {
      return (cause as Error).message
    }
  }

  /** Servers give a VTIMEZONE or only a name. */
  #zoneIn(text: string): Zone | undefined {
    if (!text.includes('BEGIN:')) return this.#zones.named(text)
    try {
      const root = parseCalendar(text)
      const [definition] = children(root, 'vtimezone')
      return definition && this.#zones.within(root)(textOf(definition, 'tzid') ?? '')
    } catch {
      return undefined
    }
  }
}
