import { useEffect, useRef } from 'preact/hooks'
import { useSession } from '../shell/session.ts'
import { useArrivals } from './use-arrivals.ts'

const EVERY_MS = 4000

/** For what changes with no event. It rests while the tab is out of sight. */
export function usePolling(refresh: (() => unknown) | undefined): void {
  const latest = useRef(refresh)
  latest.current = refresh
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.current?.(), EVERY_MS)
    return () => clearInterval(timer)
  }, [])
}

/** For tasks and notifications, of which only the owner's stream tells every change. */
export function useLive(refresh: () => Promise<unknown>): void {
  useArrivals(refresh)
  usePolling(useSession().can('admin') ? undefined : refresh)
}
