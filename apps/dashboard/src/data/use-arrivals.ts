import { useEffect, useRef, useState } from 'preact/hooks'
import { useSession } from '../shell/session.ts'

const PAUSE_MS = 500
const RETRY_MS = 5000

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Calls `refresh` when mail arrives: at once, then at most twice a second. */
export function useArrivals(refresh: () => Promise<void>, address?: string): void {
  const { client } = useSession()
  const latest = useRef(refresh)
  latest.current = refresh
  const [hidden, setHidden] = useState(document.hidden)

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('visibilitychange', () => setHidden(document.hidden), listening)
    let queue = Promise.resolve()
    let queued = false

    function changed(): void {
      if (queued) return
      queued = true
      queue = queue.then(async () => {
        queued = false
        if (!signal.aborted) await latest.current()
        await pause(PAUSE_MS)
      })
    }

    async function follow(): Promise<void> {
      for await (const _event of client.events({ address }, { signal })) changed()
    }

    async function keepFollowing(): Promise<void> {
      // A refused stream is tried again, and the list still moves, only slower.
      while (!signal.aborted) await follow().catch(() => pause(RETRY_MS).then(changed))
    }

    // A browser allows six connections to a host, so a tab that is out of sight gives its own back.
    if (!hidden) void keepFollowing()
    return () => listening.abort()
  }, [client, address, hidden])
}
