import type { Context } from '../context.ts'

/** What this process has done since it started, by kind. */
export interface Tally {
  /** Copies of mail, by where they came from. */
  received: Record<string, number>
  /** Recipients tried at the relay, by how that left them. */
  relayed: Record<string, number>
  /** Attempts, by outcome. */
  webhooks: Record<string, number>
}

/** Of this process. */
export interface Activity extends Tally {
  waits: number
  streams: number
}

/** Of the database, and so the same on every replica. */
export interface Backlog {
  jobs: Array<{ kind: string; queued: number; due: number; lateSec: number }>
  outbox: { mails: number; oldestSec: number }
  webhooks: Array<{ state: string; count: number }>
}

export function createTally(): Tally {
  // The usual ones start at 0, because a rate misses the step from nothing to 1.
  return {
    received: { smtp: 0, 'catch-all': 0, local: 0 },
    relayed: { sent: 0, queued: 0, failed: 0, unknown: 0 },
    webhooks: { success: 0, retryable: 0, permanent: 0, refused: 0 },
  }
}

export function countOne(counts: Record<string, number>, kind: string): void {
  counts[kind] = (counts[kind] ?? 0) + 1
}

const JOBS = `
  select kind, count(*)::int as queued, (count(*) filter (where run_at <= $1))::int as due,
    greatest(0, extract(epoch from $1 - min(run_at)))::float8 as "lateSec"
  from jobs group by kind`
const OUTBOX = `
  select count(*)::int as mails, greatest(0, extract(epoch from $1 - min(sent_at)))::float8 as "oldestSec"
  from jobs join sends on sends.id = jobs.payload #>> '{}' where kind = 'relay'`
const WEBHOOKS = 'select state, count(*)::int as count from webhooks group by state'

export async function readBacklog({ db, now }: Context): Promise<Backlog> {
  const [jobs, [outbox = { mails: 0, oldestSec: 0 }], webhooks] = await Promise.all([
    db.query<Backlog['jobs'][number]>(JOBS, [now()]),
    db.query<Backlog['outbox']>(OUTBOX, [now()]),
    db.query<Backlog['webhooks'][number]>(WEBHOOKS),
  ])
  return { jobs, outbox, webhooks }
}

/** Counted just before the commit, so a commit that fails is counted too. */
export function tallyArrivals({ hooks, tally }: Context): void {
  hooks.mailStored.push(async (stored) => {
    for (const { arrival } of stored) countOne(tally.received, arrival.origin)
  })
}
