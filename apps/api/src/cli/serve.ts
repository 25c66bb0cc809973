import { setFlagsFromString } from 'node:v8'
import type { SettingValues } from '@openagentemail/tool-schema'
import { isAccountsOnly } from '../mode.ts'

const V8_FLAGS = [
  // Our heaps are small and our own threads fill the cores, so V8's helpers cost more than they save.
  '--no-parallel-scavenge',
  '--no-concurrent-array-buffer-sweeping',
  // Left to itself, V8 collects a quiet heap in full for every few dozen mails, and lets a busy one grow fourfold.
  '--heap-growing-percent=60',
  // Mail lies in buffers outside the heap, which are freed only at a collection.
  '--minor-gc-task-trigger=20',
  // Optimising the embedded database's code takes 60 MB and delays the start, to save a tenth of its time.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
]

function closeOnSignal(close: () => Promise<void>): void {
  let stopping = false
  // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
  const stop = (): void => {
    if (!stopping) void close().then(() => process.exit(0))
    stopping = true
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
}

/** Each mode loads only its own code. */
export async function serve(env: SettingValues): Promise<void> {
  if (isAccountsOnly(env)) {
    const { startAccountsServer } = await import('../accounts/server.ts')
    return closeOnSignal((await startAccountsServer(env)).close)
  }
  setFlagsFromString(V8_FLAGS.join(' '))
  const [{ startServer }, { welcome }] = await Promise.all([import('../server.ts'), import('./welcome.ts')])
  const server = await startServer(env)
  closeOnSignal(server.drain)
  console.log(await welcome(server, env))
}
