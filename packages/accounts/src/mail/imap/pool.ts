import { EventEmitter, once } from 'node:events'
import { type ImapFlow, MailServerError } from '@openagentemail/net/imap'
import { ApiError } from '@openagentemail/tool-schema'
import pLimit from 'p-limit'

/** With the two that waits may hold, this stays within the five that the strictest providers allow. */
const MAX_CONNECTIONS = 3

export interface Lease {
  client: ImapFlow
  /** Call before the first change: from then on a lost connection is reported, and the work is not repeated. */
  changing(): void
}

export interface Pool {
  /** Lends a connection, by preference one that has the folder open. */
  use<T>(work: (lease: Lease) => Promise<T>, folder?: string): Promise<T>
  /** For searches. They never hold every connection, so they hold up no other call. */
  slowly<T>(work: () => Promise<T>): Promise<T>
  /** Work under way finishes first. */
  close(): void
}

export function createPool(connect: () => Promise<ImapFlow>, explain: (error: unknown) => unknown): Pool {
  const inTurn = pLimit(MAX_CONNECTIONS)
  const events = new EventEmitter()
  const connecting = new Set<Promise<ImapFlow>>()
  let idle: ImapFlow[] = []
  let lent = 0
  let closed = false

  function lend(client: ImapFlow): ImapFlow {
    lent++
    return client
  }

  async function take(folder?: string): Promise<{ client: ImapFlow; reused: boolean }> {
    for (;;) {
      idle = idle.filter((client) => client.usable)
      // -1, when none has the folder open, takes the one used last.
      const [client] = idle.splice(
        idle.findLastIndex(({ mailbox }) => mailbox && mailbox.path === folder),
        1,
      )
      if (client) return { client: lend(client), reused: true }
      const attempt = connect().then(lend)
      connecting.add(attempt)
      try {
        return { client: await attempt, reused: false }
      } catch (error) {
        // The server may allow fewer connections than we do. Those that it gives us can be shared.
        await Promise.allSettled(connecting)
        if (idle.length > 0) continue
        if (lent === 0) throw error
        await once(events, 'returned')
      } finally {
        connecting.delete(attempt)
      }
    }
  }

  async function use<T>(work: (lease: Lease) => Promise<T>, folder?: string): Promise<T> {
    for (let newConnections = 0; ;) {
      const { client, reused } = await take(folder)
      // A server may also hang up on a new connection, as when a folder changes under it. That gets one more try.
      let repeatable = reused || ++newConnections === 1
      const changing = (): void => {
        repeatable = false
      }
      try {
        return await work({ client, changing })
      } catch (thrown) {
        const error = thrown instanceof ApiError ? thrown : explain(thrown)
        const lost = error instanceof MailServerError && error.reason === 'unreachable'
        if (lost) client.close()
        if (!(lost && repeatable)) throw error
      } finally {
        lent--
        if (closed) client.close()
        else if (client.usable) idle.push(client)
        events.emit('returned')
      }
    }
  }

  return {
    use: (work, folder) => inTurn(() => use(work, folder)),
    slowly: pLimit(MAX_CONNECTIONS - 1),
    close() {
      closed = true
      for (const client of idle.splice(0)) client.close()
    },
  }
}
