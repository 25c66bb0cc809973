import type { GuardedFetch } from '@openagentemail/net/fetch'
import { ApiError, type Calendar } from '@openagentemail/tool-schema'
import { Zones } from '../time/zones.ts'
import { type CalDavLogin, Dav } from './dav.ts'
import { calendarsIn, findHomes, keyOf } from './discovery.ts'
import { Mirror } from './mirror.ts'

/** One login's calendars. A failure is never remembered, so the next call starts afresh. */
export class Connection {
  readonly dav: Dav
  readonly zones = new Zones()
  readonly #address: string
  #homes: URL[] | undefined
  #mirrors = new Map<string, Mirror>()

  constructor(network: Pick<GuardedFetch, 'fetch'>, login: CalDavLogin) {
    this.dav = new Dav(network, login)
    this.#address = login.url
  }

  async calendars(): Promise<Calendar[]> {
    try {
      this.#homes ??= await findHomes(this.dav, this.#address)
      const calendars = await calendarsIn(this.dav, this.#homes)
      this.#mirrors = new Map(
        calendars.map((calendar) => {
          const url = new URL(calendar.url)
          return [keyOf(url), this.#mirrors.get(keyOf(url)) ?? new Mirror(this.dav, url, this.zones)]
        }),
      )
      return calendars
    } catch (error) {
      this.#homes = undefined
      throw error
    }
  }

  /** A caller's URL only picks among the server's own, and is never requested. */
  async calendar(given: string | URL): Promise<Mirror> {
    const key = keyOf(new URL(given))
    if (!this.#mirrors.has(key)) await this.calendars()
    const mirror = this.#mirrors.get(key)
    if (mirror) return mirror
    throw new ApiError(
      'calendar_not_found',
      'The URL is not of a calendar in this account. Call list_calendars.',
    )
  }
}
