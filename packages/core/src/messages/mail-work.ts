import { availableParallelism } from 'node:os'
import type { Tinypool } from 'tinypool'
import { entryPoint } from '../entry-point.ts'
import * as tasks from './mail-thread.ts'

// Below this, the trip to a thread costs more than the work.
const LARGE_MAIL_BYTES = 384 * 1024
const MAX_THREADS = 4
const IDLE_THREAD_MS = 10_000

type Tasks = typeof tasks

/** Runs work on mail: in place when it is small, and in a thread when it would stall other requests. */
export class MailWork {
  #pool: Promise<Tinypool> | undefined

  async run<Name extends keyof Tasks>(
    name: Name,
    request: Parameters<Tasks[Name]>[0],
    sizeBytes: number,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: a thread looks tasks up by the same names
    if (sizeBytes < LARGE_MAIL_BYTES) return (await tasks[name](request as never)) as never
    this.#pool ??= startPool()
    return (await this.#pool).run(request, { name })
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy()
  }
}

async function startPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool')
  const { url, execArgv } = entryPoint('mail-thread', import.meta.url)
  return new Tinypool({
    filename: url.href,
    execArgv,
    minThreads: 0,
    maxThreads: Math.min(MAX_THREADS, availableParallelism()),
    idleTimeout: IDLE_THREAD_MS,
  })
}
