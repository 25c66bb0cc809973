import type { Counter } from '@openagentemail/policy'
import { lte, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { rateCounters } from './tables.ts'

export const MINUTE_MS = 60_000

function storedCounter({ db, now, jobs }: Context): Counter {
  const open = sql`${rateCounters.resetsAt} > ${sql.placeholder('now')}`
  const add = db.orm
    .insert(rateCounters)
    .values({ key: sql.placeholder('key'), count: 1, resetsAt: sql.placeholder('resetsAt') })
    .onConflictDoUpdate({
      target: rateCounters.key,
      set: {
        count: sql`case when ${open} then ${rateCounters.count} + 1 else 1 end`,
        resetsAt: sql`case when ${open} then ${rateCounters.resetsAt} else excluded.resets_at end`,
      },
    })
    .returning({ count: rateCounters.count, resetsAt: rateCounters.resetsAt })
    .prepare('count_request')

  jobs.every('forget-counters', 10 * MINUTE_MS, async () => {
    await db.orm.delete(rateCounters).where(lte(rateCounters.resetsAt, now()))
  })

  return {
    async add(key, windowMs) {
      const at = now()
      const fresh = { count: 1, resetsAt: new Date(at.getTime() + windowMs) }
      const [{ count, resetsAt } = fresh] = await add.execute({ key, now: at, resetsAt: fresh.resetsAt })
      return { count, resetsInMs: resetsAt.getTime() - at.getTime() }
    },
  }
}

function rememberedCounter({ now }: Context): Counter {
  const windows = new Map<string, { count: number; resetsAt: number }>()
  let sweptAt = 0
  return {
    async add(key, windowMs) {
      const at = now().getTime()
      if (at - sweptAt > MINUTE_MS) {
        for (const [name, { resetsAt }] of windows) if (resetsAt <= at) windows.delete(name)
        sweptAt = at
      }
      const known = windows.get(key)
      const window = known && known.resetsAt > at ? known : { count: 0, resetsAt: at + windowMs }
      windows.set(key, window)
      return { count: ++window.count, resetsInMs: window.resetsAt - at }
    },
  }
}

/** Every request is counted, so a server without replicas spares it the write, for windows that a restart may forget. */
export function createCounter(context: Context): Counter {
  const stored = storedCounter(context)
  if (context.db.shared) return stored
  const remembered = rememberedCounter(context)
  return { add: (key, windowMs) => (windowMs > MINUTE_MS ? stored : remembered).add(key, windowMs) }
}
