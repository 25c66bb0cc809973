import { availableParallelism } from 'node:os'
import type { Options, Tinypool } from 'tinypool'
import { entryPoint } from '../entry-point.ts'
import * as tasks from './mail-thread.ts'

// Below this, the trip to a thread costs more than the work.
const TINY_MAIL_BYTES = 4 * 1024
const LARGE_MAIL_BYTES = 512 * 1024
const MAX_THREADS = 4
const IDLE_THREAD_MS = 10_000

type Tasks = typeof tasks

/** Runs work on mail in threads, so that it stalls no request. Large mail has its own, so it delays no code. */
export class MailWork {
  readonly #inPlaceBelow: number
  #ordinary: Promise<Tinypool> | undefined
  #large: Promise<Tinypool> | undefined

  /** On two cores a thread adds a tenth to the mail taken and a quarter to a replica's memory, so a replica has none. */
  constructor(isReplica: boolean) {
    this.#inPlaceBelow = isReplica && availableParallelism() <= 2 ? LARGE_MAIL_BYTES : TINY_MAIL_BYTES
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    request: Parameters<Tasks[Name]>[0],
    sizeBytes: number,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: a thread looks tasks up by the same names
    if (sizeBytes < this.#inPlaceBelow) return (await tasks[name](request as never)) as never
    return (await this.#poolFor(sizeBytes)).run(request, { name })
  }

  /** Starts the first thread, so that the first mail does not wait for it. */
  start(): void {
    if (this.#inPlaceBelow < LARGE_MAIL_BYTES) void this.#poolFor(this.#inPlaceBelow)
  }

  #poolFor(sizeBytes: number): Promise<Tinypool> {
    if (sizeBytes >= LARGE_MAIL_BYTES) {
      this.#large ??= startPool({ minThreads: 0 })
      return this.#large
    }
    // With its next mail already queued, a thread does not wait for the main one between two.
    this.#ordinary ??= startPool({
      minThreads: 1,
      concurrentTasksPerWorker: 8,
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    })
    return this.#ordinary
  }

  async close(): Promise<void> {
    for (const pool of [this.#ordinary, this.#large]) await (await pool)?.destroy()
  }
}

async function startPool(options: Options): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool')
  const filename = entryPoint('mail-thread', import.meta.url).href
  const maxThreads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1))
  return new Tinypool({ filename, execArgv: [], maxThreads, idleTimeout: IDLE_THREAD_MS, ...options })
}
