// Times the import of a 0.x folder at two sizes. Ten times the data should take at most ten times as long.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { startServer } from '../server.ts'
import { type Engine, emptyFolder } from '../storage.ts'
import type { Table } from './markdown.ts'
import { megabytes } from './memory.ts'
import { onEachEngine, type Suite, scaled } from './suite.ts'
import { checked } from './timing.ts'

const IDENTITIES = [1000, 10_000]
const EVENTS_PER_IDENTITY = 20

async function measure(engine: Engine, count: number): Promise<Table['rows'][number]> {
  await using old = await emptyFolder()
  await using server = await startServer({ engine })
  const folder = old.settings.DATA_DIR
  const createdAt = new Date().toISOString()
  const identities = Array.from({ length: count }, (_, n) => ({
    address: `agent${n}@agents.test`,
    createdAt,
    tokenHash: randomBytes(32).toString('hex'),
  }))
  const events = count * EVENTS_PER_IDENTITY
  const event = `${JSON.stringify({ ts: createdAt, event: 'tool', outcome: 'ok' })}\n`
  await fs.writeFile(join(folder, 'identities.json'), JSON.stringify(identities))
  await fs.writeFile(join(folder, 'audit.jsonl'), event.repeat(events))
  const ms = await checked(
    () => server.admin.importDataFolder({ folder }),
    ({ counts }) =>
      assert.deepEqual(
        counts.flatMap(({ imported }) => imported || []),
        [count, events],
      ),
  )
  return {
    Identities: count,
    'Audit events': events,
    Seconds: ms / 1000,
    'Server’s peak memory, MB': megabytes('VmHWM', () => server.program.child.pid),
  }
}

export const importOldData: Suite = onEachEngine(async (engine, options) => {
  const rows: Table['rows'] = []
  for (const count of IDENTITIES) rows.push(await measure(engine, scaled(options, count)))
  return { title: `Import of a 0.x folder, ${engine.name}`, rows }
})
