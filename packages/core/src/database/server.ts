import { randomUUID } from 'node:crypto'
import { SetupError } from '@openagentemail/tool-schema'
import postgres from 'postgres'
import type { Engine } from './database.ts'
import { DatabaseError } from './errors.ts'
import type { Signals } from './signals.ts'
import { UTF8_TYPES } from './utf8-parameters.ts'

const CHANNEL = 'openagentemail'
// A NOTIFY payload holds under 8000 bytes.
const TOPICS_PER_NOTIFY = 50
// NOTIFY is lost on a connection that died unnoticed.
const RECHECK_MS = 30_000

export async function connectToServer(url: string, poolSize: number, signals: Signals): Promise<Engine> {
  const sql = postgres(url, {
    onnotice: false,
    types: UTF8_TYPES,
    max: poolSize,
    connect_timeout: 5,
    queue_timeout: 20,
  })
  const self = randomUUID()
  const hear = (payload: string): void => {
    const [sender, ...topics] = payload.split(' ')
    if (sender !== self) for (const topic of topics) signals.wake(topic)
  }
  try {
    await sql.listen(CHANNEL, hear, () => signals.wakeWatchers())
  } catch (error) {
    await sql.end({ timeout: 0 })
    throw new SetupError(`Cannot use the database at DATABASE_URL: ${new DatabaseError(error).message}`)
  }
  void signals.recheck(RECHECK_MS)

  return {
    sql,
    announce: (topics) =>
      Array.from({ length: Math.ceil(topics.length / TOPICS_PER_NOTIFY) }, (_, page) => [
        `select pg_notify('${CHANNEL}', $1)`,
        [[self, ...topics.slice(page * TOPICS_PER_NOTIFY, (page + 1) * TOPICS_PER_NOTIFY)].join(' ')],
      ]),
    close: () => sql.end({ timeout: 5 }),
  }
}
