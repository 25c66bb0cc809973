import { closeSession, type Session } from './session.ts'

export interface Pool {
  /** Runs `work` once fewer than `maxConnections` others are running, in order of arrival. */
  inTurn<T>(work: () => Promise<T>): Promise<T>
  /** The idle session that was used last, if there is one. */
  take(): Session | undefined
  keep(session: Session): void
  /** Waits for all work, then closes the idle sessions. */
  drain(): Promise<void>
}

export function createPool(maxConnections: number, idleTimeoutMs: number): Pool {
  const idle = new Map<Session, NodeJS.Timeout>()
  const waiting = new Set<() => void>()
  const unfinished = new Set<Promise<unknown>>()
  let running = 0

  async function run<T>(work: () => Promise<T>): Promise<T> {
    if (running < maxConnections) running++
    else await new Promise<void>((resolve) => waiting.add(resolve))
    try {
      return await work()
    } finally {
      // The turn passes straight on, so that no newcomer can slip in between.
      const [next] = waiting
      if (next) {
        waiting.delete(next)
        next()
      } else running--
    }
  }

  function remove(session: Session): Session {
    clearTimeout(idle.get(session))
    idle.delete(session)
    return session
  }

  return {
    inTurn(work) {
      const result = run(work).finally(() => unfinished.delete(result))
      unfinished.add(result)
      return result
    },
    take() {
      const session = [...idle.keys()].at(-1)
      return session && remove(session)
    },
    keep(session) {
      idle.set(
        session,
        setTimeout(() => closeSession(remove(session)), idleTimeoutMs),
      )
    },
    async drain() {
      await Promise.allSettled(unfinished)
      for (const session of idle.keys()) closeSession(remove(session))
    },
  }
}
