import { type Counter, createLimiter, type Limit, type Limiter } from '@openagentemail/policy'
import { lte, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Settings } from '../settings.ts'
import { rateCounters } from './tables.ts'

const MINUTE_MS = 60_000

type NumberSetting = {
  [Name in keyof Settings]-?: Settings[Name] extends number ? Name : never
}[keyof Settings]

export function limitFrom(settings: Settings, setting: NumberSetting, windowMs: number = MINUTE_MS): Limit {
  return { max: windowMs && settings[setting], windowMs, setting }
}

function createCounter({ db, now, jobs }: Context): Counter {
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

/** `further` holds the buckets of features that limit their own operations. */
export function createRequestLimiter(context: Context, further: Record<string, Limit> = {}): Limiter {
  const { settings } = context
  const limits = {
    rest: limitFrom(settings, 'REST_RATE_PER_MIN'),
    read: limitFrom(settings, 'MCP_RATE_READ_PER_MIN'),
    write: limitFrom(settings, 'MCP_RATE_WRITE_PER_MIN'),
    preauth: limitFrom(settings, 'MCP_PREAUTH_RATE_PER_MIN'),
    oauth: limitFrom(settings, 'OAUTH_RATE_PER_MIN'),
    seen: limitFrom(settings, 'MARK_SEEN_RATE_LIMIT', settings.MARK_SEEN_RATE_WINDOW_MS),
  }
  return createLimiter({ ...limits, ...further }, createCounter(context))
}
