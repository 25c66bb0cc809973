import type { StreamEvent } from '@openagentemail/tool-schema'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useSession } from '../shell/session.ts'

const RETRY_MS = 5000

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Holds an event stream open while `onEvent` is given, and resumes it after any break. */
export function useStream(onEvent: ((event: StreamEvent) => void) | undefined, address?: string): void {
  const { client } = useSession()
  const latest = useRef(onEvent)
  latest.current = onEvent
  const lastEventId = useRef<string | undefined>(undefined)
  const [hidden, setHidden] = useState(document.hidden)
  // A browser allows six connections to a host, so a tab that is out of sight gives its own back.
  const wanted = Boolean(onEvent) && !hidden

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('visibilitychange', () => setHidden(document.hidden), listening)

    async function follow(): Promise<void> {
      for await (const event of client.events({ address, lastEventId: lastEventId.current }, { signal })) {
        lastEventId.current = event.id
        latest.current?.(event)
      }
    }

    async function afterRefusal(): Promise<void> {
      await pause(RETRY_MS)
      // As if it had opened, so that lists still move, only slower.
      if (!signal.aborted) latest.current?.({ type: 'ready', id: '', data: {} })
    }

    async function keepFollowing(): Promise<void> {
      while (!signal.aborted) await follow().catch(afterRefusal)
    }

    if (wanted) void keepFollowing()
    return () => listening.abort()
  }, [client, address, wanted])
}
