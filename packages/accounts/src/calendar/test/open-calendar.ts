import { randomUUID } from 'node:crypto'
import { createGuardedFetch, type GuardedRequest, type GuardedResponse } from '@openagentemail/net/fetch'
import type { Call } from '@openagentemail/policy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { type Radicale, startRadicale } from '@openagentemail/testkit/peers/radicale'
import { calendarOperations, type OutputOf, validate } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest'
import { type CalDavLogin, type Calendars, createCalendars } from '../index.ts'
import { ics, vevent } from './ics.ts'

type Operations = (typeof calendarOperations)[number]
type Output<Name> = OutputOf<Extract<Operations, { name: Name }>>
type Fields = Record<string, unknown>

/** Stands between us and Radicale, to play a server that behaves otherwise. */
export type Intercept = (
  url: URL,
  request: GuardedRequest,
  pass: (to?: URL) => Promise<GuardedResponse>,
) => Promise<GuardedResponse>

export interface TestCalendar {
  url: string
  radicale: Radicale
  login: CalDavLogin
  calendars: Calendars
  requests: string[]
  intercept: Intercept
  run<Name extends Operations['name']>(name: Name, input?: Fields): Promise<Output<Name>>
  /** One item, from the lines of its VEVENTs. */
  put(name: string, ...events: string[]): Promise<void>
  stored(url: string): Promise<string>
  list(start: string, end: string): Promise<Output<'listEvents'>>
  starts(start: string, end: string): Promise<string[]>
  free(start: string, end: string, more?: Fields): Promise<string[]>
}

export function reply(status: number, body = '', headers: Record<string, string> = {}): GuardedResponse {
  return { status, headers: new Headers(headers), body: Buffer.from(body) }
}

export function rewriting(change: (body: string) => string): Intercept {
  return async (_url, _request, pass) => {
    const answer = await pass()
    return { ...answer, body: Buffer.from(change(answer.body.toString())) }
  }
}

async function openCalendar(radicale: Radicale): Promise<TestCalendar> {
  const url = await radicale.createCalendar('ana', randomUUID(), 'Work & <play>')
  const real = createGuardedFetch()
  const calendars = createCalendars({
    accountFor: (id = 'home') => ({ id, caldav: id === 'home' ? self.login : undefined }),
    network: {
      close: real.close,
      fetch(target, request) {
        self.requests.push(`${request.method} ${target}`)
        return self.intercept(new URL(target), request, (to = new URL(target)) => {
          if (to.port !== String(radicale.port)) throw new Error(`A request was meant for ${to}.`)
          return real.fetch(to, request)
        })
      },
    },
  })
  onTestFinished(calendars.close)
  const self: TestCalendar = {
    url,
    radicale,
    calendars,
    login: { url: radicale.url, user: 'ana', pass: 'pässword' },
    requests: [],
    intercept: (_url, _request, pass) => pass(),
    async run(name, input = {}) {
      const operation = calendarOperations.find((each) => each.name === name) as Operations
      const output = await calendars.handlers[name](
        validate(operation.input, input) as never,
        {} as Call<undefined>,
      )
      return v.parse(operation.output, output) as never
    },
    async put(name, ...events) {
      const body = ics(...events.map((lines) => vevent(lines, name)))
      const answer = await radicale.request('ana', url + name, { method: 'PUT', body })
      if (!answer.ok) throw new Error(`Radicale answered ${answer.status}.`)
    },
    stored: async (item) => (await (await radicale.request('ana', item)).text()).replaceAll('\r\n ', ''),
    list: (start, end) => self.run('listEvents', { calendar_url: url, start, end }),
    starts: async (start, end) =>
      (await self.list(start, end)).events.map((event) => event.start.slice(0, 16)),
    async free(range_start, range_end, more) {
      const input = { calendar_urls: [url], range_start, range_end, duration_minutes: 30, ...more }
      const { slots } = await self.run('findFreeSlot', input)
      return slots.map(({ start, end }) => `${start.slice(5, 16)} ${end.slice(5, 16)}`)
    },
  }
  return self
}

export function withRadicale(title: string, tests: (open: () => Promise<TestCalendar>) => void): void {
  describe.skipIf(!installed('radicale'))(title, { timeout: 60_000 }, () => {
    let radicale: Radicale
    beforeAll(async () => {
      radicale = await startRadicale({ users: { ana: 'pässword', bo: 'other' } })
    }, 60_000)
    afterAll(() => radicale[Symbol.asyncDispose]())
    tests(() => openCalendar(radicale))
  })
}
