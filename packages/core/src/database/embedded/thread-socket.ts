import { Duplex } from 'node:stream'
import { Worker } from 'node:worker_threads'
import { entryPoint } from '../../entry-point.ts'
import type { Logger } from '../../log.ts'

export interface DatabaseThread {
  socket: Duplex
  /** Resolves once the thread has let go of the folder. */
  exited: Promise<void>
}

/** Starts PGlite in a thread, and gives the driver a socket to it. */
export function startDatabaseThread(folder: string, log: Logger): DatabaseThread {
  const thread = new Worker(entryPoint('database-thread', import.meta.url), {
    // It must not inherit flags like --inspect.
    execArgv: [],
    workerData: { folder },
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  })
  const socket = new Duplex({
    read() {},
    write(chunk: Buffer, _encoding, done) {
      const copy = new Uint8Array(chunk)
      thread.postMessage(copy, [copy.buffer])
      done()
    },
    final(done) {
      thread.postMessage(null)
      done()
    },
    destroy(error, done) {
      thread.postMessage(null)
      done(error)
    },
  })
  const fail = (reason: string): void => {
    log.error({ reason }, 'The embedded database stopped. It recovers at the next query.')
    // Without a code, the driver takes a failed start for a passing fault, and holds every query for minutes.
    socket.destroy(Object.assign(new Error(reason), { code: 'DATABASE_STOPPED' }))
  }
  thread.on('message', (reply: Uint8Array | string) => {
    if (typeof reply === 'string') fail(reply)
    else socket.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length))
  })
  thread.on('error', (error?: Error) => fail(String(error?.message ?? error)))
  const exited = new Promise<void>((resolve) => {
    thread.once('exit', () => {
      socket.destroy()
      resolve()
    })
  })
  return { socket, exited }
}
