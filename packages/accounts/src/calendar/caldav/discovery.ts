import { ApiError, type Calendar } from '@openagentemail/tool-schema'
import { type Dav, follow, type Resource, serverError, xmlText } from './dav.ts'

/** The same for every spelling of a URL: servers differ in what they percent-encode, and in the last slash. */
export function keyOf({ origin, pathname }: URL): string {
  const decoded = pathname.replace(/%(?!2f|25)([0-9a-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  )
  return origin + decoded.replace(/\/$/, '')
}

export function isOfType({ props }: Resource, type: string): boolean {
  return Object.hasOwn(Object(props.resourcetype), type)
}

async function linked(dav: Dav, from: URL, name: string, property: string): Promise<URL[]> {
  const [resource] = await dav.discover(from, 0, [name])
  const hrefs = [(resource?.props[property] as { href?: unknown } | undefined)?.href ?? []].flat()
  if (resource && hrefs.length > 0) return hrefs.map((href) => follow(xmlText(href), resource.url))
  throw serverError(`${from.host} names no ${name.slice(2)}.`)
}

async function homesFrom(dav: Dav, start: URL): Promise<URL[]> {
  const [principal = start] = await linked(dav, start, 'd:current-user-principal', 'currentUserPrincipal')
  return linked(dav, principal, 'c:calendar-home-set', 'calendarHomeSet')
}

/** The collections that hold the user's calendars (RFC 6764 §6). */
export async function findHomes(dav: Dav, address: string): Promise<URL[]> {
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new ApiError('calendar_not_connected', 'caldav.url must be an https or http URL.')
  }
  const failures: ApiError[] = []
  for (const start of [new URL(address), new URL('/.well-known/caldav', address)]) {
    try {
      return await homesFrom(dav, start)
    } catch (error) {
      if (!(error instanceof ApiError) || error.code === 'calendar_unreachable') throw error
      failures.push(error)
    }
  }
  const cause = failures.find(({ code }) => code !== 'calendar_not_found')
  const login = failures.find(({ code }) => code === 'calendar_login_failed')
  throw (
    login ?? serverError(`No CalDAV service was found at caldav.url. ${cause?.message ?? 'It answered 404.'}`)
  )
}

const CALENDAR_PROPERTIES = [
  'd:resourcetype',
  'd:displayname',
  'c:calendar-description',
  'c:calendar-timezone',
  'c:supported-calendar-component-set',
  'cs:getctag',
]

function describe({ url, props }: Resource): Calendar {
  type Named = { _attributes?: { name?: string } }
  const supported = (props.supportedCalendarComponentSet as { comp?: Named | Named[] } | undefined)?.comp
  return {
    url: url.href,
    displayName: xmlText(props.displayname),
    description: xmlText(props.calendarDescription),
    ctag: xmlText(props.getctag),
    timezone: xmlText(props.calendarTimezone),
    components: [supported ?? []].flat().flatMap((component) => component._attributes?.name ?? []),
  }
}

export async function calendarsIn(dav: Dav, homes: URL[]): Promise<Calendar[]> {
  const listings = await Promise.all(homes.map((home) => dav.discover(home, 1, CALENDAR_PROPERTIES)))
  return listings
    .flat()
    .filter((resource) => isOfType(resource, 'calendar'))
    .map(describe)
}
