import type { StreamEvent } from '@openagentemail/tool-schema'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import { useSession } from '../shell/session.ts'
import { pause, useStream } from './use-stream.ts'

const PAUSE_MS = 500

/** Calls `refresh` when mail or a notification arrives: at once, then at most twice a second. */
export function useArrivals(refresh: () => Promise<unknown>, address?: string): void {
  const { can, listeners } = useSession()
  const latest = useRef(refresh)
  latest.current = refresh

  const onEvent = useMemo(() => {
    let queue = Promise.resolve()
    let queued = false
    return (event: StreamEvent): void => {
      if (queued || (address && event.type === 'mail' && event.data.address !== address.toLowerCase())) return
      queued = true
      queue = queue.then(async () => {
        queued = false
        await latest.current()
        await pause(PAUSE_MS)
      })
    }
  }, [address])

  useStream(!can('admin') && can('read:messages') ? onEvent : undefined, address)
  useEffect(() => {
    listeners.add(onEvent)
    return () => void listeners.delete(onEvent)
  }, [onEvent])
}
