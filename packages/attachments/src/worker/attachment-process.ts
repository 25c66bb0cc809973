import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'
import { MIB } from '../limits.ts'
import type { Job, Outcome } from './extract-in-process.ts'

const MEMORY_CHECK_MS = 5

// A heap limit does not count buffers, where a zip bomb unpacks. So a thread extracts, and the main
// thread stays free to watch the memory of the whole process.
if (isMainThread) {
  process.once('message', supervise)
  process.once('disconnect', die)
} else {
  const { extract } = await import('./extract.ts')
  parentPort?.postMessage(await extract(workerData))
}

function supervise({ source, maxMemoryMb }: Job): void {
  setInterval(() => {
    if (process.memoryUsage.rss() > maxMemoryMb * MIB) die()
  }, MEMORY_CHECK_MS)
  // Told of a limit, V8 collects garbage before it is reached.
  const resourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: maxMemoryMb * 0.75 }
  new Worker(new URL(import.meta.url), { workerData: source, resourceLimits })
    .on('message', (outcome: Outcome) => process.send?.(outcome))
    .on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') die()
      throw error
    })
}

/** `process.exit` would wait for the thread. */
function die(): void {
  process.kill(process.pid, 'SIGKILL')
}
