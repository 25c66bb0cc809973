// Times the import of a 0.x folder at two sizes. Ten times the data should take at most ten times as long.
import { randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { startServer } from '../server.ts'
import { type Engine, emptyFolder, engines } from '../storage.ts'

const EVENTS_PER_IDENTITY = 20

async function secondsToImport(engine: Engine, count: number): Promise<string> {
  const [old, server] = [await emptyFolder(), await startServer({ engine })]
  try {
    const folder = old.settings.DATA_DIR
    const createdAt = new Date().toISOString()
    const identities = Array.from({ length: count }, (_, n) => ({
      address: `agent${n}@agents.test`,
      createdAt,
      tokenHash: randomBytes(32).toString('hex'),
    }))
    const event = `${JSON.stringify({ ts: createdAt, event: 'tool', outcome: 'ok' })}\n`
    await fs.writeFile(join(folder, 'identities.json'), JSON.stringify(identities))
    await fs.writeFile(join(folder, 'audit.jsonl'), event.repeat(count * EVENTS_PER_IDENTITY))
    const started = performance.now()
    await server.admin.importDataFolder({ folder })
    return ((performance.now() - started) / 1000).toFixed(1)
  } finally {
    await server[Symbol.asyncDispose]()
    await old[Symbol.asyncDispose]()
  }
}

for (const engine of engines()) {
  for (const count of [1000, 10_000]) {
    const size = `${count} identities, ${count * EVENTS_PER_IDENTITY} audit events`
    console.log(`${engine.name}, ${size}: ${await secondsToImport(engine, count)} s`)
  }
}
