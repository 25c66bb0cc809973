// Runs PGlite, whose queries block, off the main thread. It speaks PostgreSQL's wire protocol to the parent.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { openPglite } from './pglite.ts'

const parent = parentPort as MessagePort

const pglite = await openPglite(workerData.folder, (reason) => {
  parent.postMessage(reason)
  process.exit(1)
})

parent.on('message', (request: Uint8Array | null) => {
  if (!request) return void pglite.close().finally(() => process.exit(0))
  const chunks: Uint8Array[] = []
  // The query runs before this returns. Its promise only waits for a sync that is switched off.
  void pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => chunks.push(bytes.slice()),
  })
  const reply = chunks.length === 1 ? (chunks[0] as Uint8Array) : new Uint8Array(Buffer.concat(chunks))
  parent.postMessage(reply, [reply.buffer as ArrayBuffer])
})
