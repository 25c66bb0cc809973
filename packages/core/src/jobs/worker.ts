import { and, asc, eq, inArray, lte, sql } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import type { Logger } from '../log.ts'
import { jobs } from './tables.ts'

const LEASE_MS = 20_000
const LONGEST_SLEEP_MS = 3_600_000
const RETRY_AFTER_FAULT_MS = 2000
const LONGEST_RETRY_MS = 600_000

export interface Job<Payload> {
  payload: Payload
  /** From 1. An attempt that a crash cut short counts too. */
  attempt: number
}

export interface JobKind<Payload> {
  /** How many run at once on one server. */
  concurrency: number
  /** How many of those may share a lane, so that one slow receiver cannot take them all. */
  perLane?: number
  /** Resolves with when to run again, or null when done. It may run twice, so it must check what is left to do. */
  run(job: Job<Payload>): Promise<Date | null>
}

export interface WorkerDeps {
  db: Database
  log: Logger
  now(): Date
}

type Row = typeof jobs.$inferSelect

export function jobTopic(kind: string): string {
  return `jobs:${kind}`
}

/** Runs the due jobs of one kind, and sleeps until the next is due or a new one is committed. */
export class Worker<Payload> {
  readonly #deps: WorkerDeps
  readonly #name: string
  readonly #kind: JobKind<Payload>
  readonly #running = new Map<Row, Promise<void>>()
  #pumping: Promise<void> | undefined
  #pumpAgain = false
  #released = false
  #timer: NodeJS.Timeout | undefined
  #unsubscribe: (() => void) | undefined

  constructor(deps: WorkerDeps, name: string, kind: JobKind<Payload>) {
    this.#deps = deps
    this.#name = name
    this.#kind = kind
  }

  start(): void {
    this.#unsubscribe = this.#deps.db.signals.watch(jobTopic(this.#name), () => this.#wake())
    this.#wake()
  }

  /** Takes no more jobs, and resolves when those running have ended. */
  async stop(): Promise<void> {
    this.#unsubscribe?.()
    this.#unsubscribe = undefined
    await this.#pumping
    clearTimeout(this.#timer)
    await Promise.all(this.#running.values())
  }

  /** Hands the jobs that are still running to the other replicas, or to the next start. */
  async release(): Promise<void> {
    const { db, log, now } = this.#deps
    const leases = [...this.#running.keys()].map(({ lease }) => lease as string)
    if (leases.length === 0) return
    this.#released = true
    await db
      .transaction(async () => {
        await db.orm
          .update(jobs)
          .set({ runAt: now(), lease: null })
          .where(and(eq(jobs.kind, this.#name), inArray(jobs.lease, leases)))
        await db.publish(jobTopic(this.#name))
      })
      .catch((err) => log.warn({ err, job: this.#name }, 'Unfinished jobs wait for their leases to end.'))
  }

  #wake(): void {
    this.#pumpAgain = true
    if (this.#unsubscribe) this.#pumping ??= this.#pump()
  }

  async #pump(): Promise<void> {
    let sleepMs = RETRY_AFTER_FAULT_MS
    try {
      while (this.#pumpAgain) {
        this.#pumpAgain = false
        sleepMs = await this.#startDueJobs()
      }
    } catch (err) {
      sleepMs = RETRY_AFTER_FAULT_MS
      this.#deps.log.error({ err, job: this.#name }, 'Could not look for jobs.')
    }
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#wake(), sleepMs).unref()
    this.#pumping = undefined
  }

  /** Resolves with how long to sleep. */
  async #startDueJobs(): Promise<number> {
    const { db, now } = this.#deps
    while (this.#unsubscribe && this.#running.size < this.#kind.concurrency) {
      const takeable = and(
        eq(jobs.kind, this.#name),
        sql`${jobs.lane} <> all(${sql.param(this.#fullLanes())})`,
      )
      const due = db.orm
        .select({ id: jobs.id })
        .from(jobs)
        .where(and(takeable, lte(jobs.runAt, now())))
        .orderBy(asc(jobs.runAt), asc(jobs.id))
        .limit(1)
        .for('update', { skipLocked: true })
      const [job] = await db.orm
        .update(jobs)
        .set({
          lease: sql`gen_random_uuid()`,
          runAt: this.#in(LEASE_MS),
          attempts: sql`${jobs.attempts} + 1`,
        })
        .where(eq(jobs.id, due))
        .returning()
      if (job) {
        this.#running.set(job, this.#run(job))
        continue
      }
      const [next] = await db.orm
        .select({ at: jobs.runAt })
        .from(jobs)
        .where(takeable)
        .orderBy(jobs.runAt)
        .limit(1)
      if (next) return Math.min(Math.max(10, next.at.getTime() - now().getTime()), LONGEST_SLEEP_MS)
      break
    }
    return LONGEST_SLEEP_MS
  }

  #fullLanes(): string[] {
    const { perLane = Number.POSITIVE_INFINITY } = this.#kind
    const counts = new Map<string, number>()
    for (const { lane } of this.#running.keys()) counts.set(lane, (counts.get(lane) ?? 0) + 1)
    return [...counts].flatMap(([lane, count]) => (count >= perLane ? [lane] : []))
  }

  #in(delayMs: number): Date {
    return new Date(this.#deps.now().getTime() + delayMs)
  }

  async #run(job: Row): Promise<void> {
    const { db, log } = this.#deps
    const held = and(eq(jobs.id, job.id), eq(jobs.lease, job.lease as string))
    const about = { job: this.#name, jobId: job.id, attempt: job.attempts }
    const report = (err: unknown): void => {
      if (!this.#released) log.error({ err, ...about }, 'A job failed, and will run again.')
    }
    const renewal = setInterval(() => {
      db.orm
        .update(jobs)
        .set({ runAt: this.#in(LEASE_MS) })
        .where(held)
        .catch(report)
    }, LEASE_MS / 4).unref()

    const runAt = await this.#kind
      .run({ payload: job.payload as Payload, attempt: job.attempts })
      .catch((err) => {
        report(err)
        return this.#in(Math.min(RETRY_AFTER_FAULT_MS * job.attempts, LONGEST_RETRY_MS))
      })
    clearInterval(renewal)
    const settle = runAt
      ? db.orm.update(jobs).set({ runAt, lease: null }).where(held)
      : db.orm.delete(jobs).where(held)
    await settle.catch(report)
    log.debug?.({ ...about, nextAt: runAt }, 'A job ran.')
    this.#running.delete(job)
    this.#wake()
  }
}
