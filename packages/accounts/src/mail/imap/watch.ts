import { createBackOff, type ImapFlow } from '@openagentemail/net/imap'
import { open } from './commands.ts'

const MAX_WATCHED_FOLDERS = 2

/** Calls `onMail` when a folder may have new mail, until the function returned is called. It may miss some. */
export type Watch = (path: string, onMail: () => void) => () => void

/** One IDLE connection for each folder, shared by all who wait on it. */
export function createWatch(connect: () => Promise<ImapFlow>): Watch {
  const watched = new Map<string, { listeners: Set<() => void>; stop: AbortController }>()

  async function idle(path: string, notify: () => void, signal: AbortSignal): Promise<void> {
    const client = await connect()
    const close = (): void => client.close()
    signal.addEventListener('abort', close)
    try {
      signal.throwIfAborted()
      await open(client, path)
      client.on('exists', notify)
      // For mail that came before this connection did.
      notify()
      await client.idle()
    } finally {
      signal.removeEventListener('abort', close)
      close()
    }
  }

  async function keepIdling(path: string, notify: () => void, signal: AbortSignal): Promise<void> {
    const backOff = createBackOff({ firstMs: 1000 })
    while (!signal.aborted) {
      // Waits also look by themselves, and report a server that is down.
      await idle(path, notify, signal).catch(() => {})
      await backOff.wait(signal)
    }
  }

  return (path, onMail) => {
    const known = watched.get(path)
    if (!known && watched.size >= MAX_WATCHED_FOLDERS) return () => {}
    const { listeners, stop } = known ?? { listeners: new Set<() => void>(), stop: new AbortController() }
    listeners.add(onMail)
    if (!known) {
      watched.set(path, { listeners, stop })
      const notify = (): void => {
        for (const listener of listeners) listener()
      }
      void keepIdling(path, notify, stop.signal)
    }
    return () => {
      listeners.delete(onMail)
      if (listeners.size > 0) return
      watched.delete(path)
      stop.abort()
    }
  }
}
