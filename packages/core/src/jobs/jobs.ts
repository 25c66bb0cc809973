import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import { jobs } from './tables.ts'
import { type JobKind, jobTopic, Worker, type WorkerDeps } from './worker.ts'

const STOP_GRACE_MS = 5000

export interface Placement {
  runAt?: Date
  lane?: string
}

export interface Queue<Payload> {
  /** Inside a transaction, the job exists only if that commits. */
  enqueue(payload: Payload, placement?: Placement): Promise<void>
  /** Drops a lane's jobs. One that is running finishes, and does not run again. */
  cancel(lane: string): Promise<void>
}

/** The one job queue. Jobs are rows, so they outlive a crash and any replica may run them. */
export class Jobs {
  readonly #deps: WorkerDeps
  readonly #workers: Array<Pick<Worker<unknown>, 'start' | 'stop' | 'release'>> = []
  readonly #recurring: string[] = []

  constructor(deps: WorkerDeps) {
    this.#deps = deps
  }

  define<Payload>(name: string, kind: JobKind<Payload>): Queue<Payload> {
    const { db, now } = this.#deps
    this.#workers.push(new Worker(this.#deps, name, kind))
    return {
      async enqueue(payload, { runAt = now(), lane = '' } = {}) {
        await db.orm.insert(jobs).values({ kind: name, lane, payload, runAt })
        await db.publish(jobTopic(name))
      },
      async cancel(lane) {
        await db.orm.delete(jobs).where(and(eq(jobs.kind, name), eq(jobs.lane, lane)))
      },
    }
  }

  /** Runs at each start and then at this interval, on one replica at a time. */
  every(name: string, intervalMs: number, run: () => Promise<void>): void {
    this.#recurring.push(name)
    this.define(name, {
      concurrency: 1,
      run: () => run().then(() => new Date(this.#deps.now().getTime() + intervalMs)),
    })
  }

  async start(): Promise<void> {
    const { db, now } = this.#deps
    await db.transaction(async () => {
      // Alone on the database, any lease is left from a process that has died.
      if (!db.shared)
        await db.orm.update(jobs).set({ runAt: now(), lease: null }).where(isNotNull(jobs.lease))
      for (const kind of this.#recurring) {
        await db.orm
          .insert(jobs)
          .values({ kind, lane: '', key: kind, runAt: now() })
          .onConflictDoUpdate({
            target: jobs.key,
            set: { runAt: now(), attempts: 0 },
            setWhere: isNull(jobs.lease),
          })
      }
    })
    for (const worker of this.#workers) worker.start()
  }

  /** A job that outlasts the grace period is released, and runs again. */
  async stop(): Promise<void> {
    const stopped = new AbortController()
    await Promise.race([
      Promise.all(this.#workers.map((worker) => worker.stop())),
      sleep(STOP_GRACE_MS, undefined, { signal: stopped.signal }),
    ])
    stopped.abort()
    await Promise.all(this.#workers.map((worker) => worker.release()))
  }
}
