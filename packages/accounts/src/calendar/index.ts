import type { GuardedFetch } from '@openagentemail/net/fetch'
import type { Call, Handlers } from '@openagentemail/policy'
import { ApiError, type calendarOperations } from '@openagentemail/tool-schema'
import type { Connection } from './caldav/connection.ts'
import type { CalDavLogin } from './caldav/dav.ts'

export type { CalDavLogin }

type Engine = typeof import('./engine.ts')

export interface CalendarOptions {
  /** Throws for an account that is unknown, or that the caller may not use. Asked on every call. */
  accountFor(id: string | undefined, call: Call): { id: string; caldav?: CalDavLogin | undefined }
  now?: () => number
  network?: Pick<GuardedFetch, 'fetch' | 'close'>
}

export interface Calendars {
  handlers: Handlers<typeof calendarOperations>
  /** Logs in and lists the calendars, or throws an ApiError that names the cause. */
  check(caldav: CalDavLogin): Promise<void>
  close(): Promise<void>
}

export function createCalendars({ accountFor, now = Date.now, network }: CalendarOptions): Calendars {
  const connections = new Map<string, { login: string; connection: Connection }>()

  function connect(engine: Engine, caldav: CalDavLogin): Connection {
    network ??= engine.createGuardedFetch()
    return new engine.Connection(network, caldav)
  }

  function handler<Input extends { account?: string }, Output>(
    run: (engine: Engine, connection: Connection, input: Input) => Promise<Output>,
  ): (input: Input, call: Call) => Promise<Output> {
    return async (input, call) => {
      const { id, caldav } = accountFor(input.account || undefined, call)
      if (!caldav) {
        connections.delete(id)
        const message = `No calendar (CalDAV) is connected to the account "${id}". Its owner can add a caldav block to it, with url, user and pass.`
        throw new ApiError('calendar_not_connected', message)
      }
      const engine = await import('./engine.ts')
      const login = JSON.stringify([caldav.url, caldav.user, caldav.pass])
      const known = connections.get(id)
      const connection = known?.login === login ? known.connection : connect(engine, caldav)
      connections.set(id, { login, connection })
      return run(engine, connection, input)
    }
  }

  return {
    handlers: {
      listCalendars: handler((_, connection) => connection.calendars()),
      listEvents: handler((engine, connection, input) => engine.list(connection, input)),
      findFreeSlot: handler((engine, connection, input) => engine.findFree(connection, input)),
      createEvent: handler((engine, connection, input) => engine.create(connection, input, now())),
      updateEvent: handler((engine, connection, input) => engine.update(connection, input, now())),
      deleteEvent: handler((engine, connection, input) => engine.remove(connection, input, now())),
    },
    async check(caldav) {
      await connect(await import('./engine.ts'), caldav).calendars()
    },
    async close() {
      connections.clear()
      await network?.close()
    },
  }
}
