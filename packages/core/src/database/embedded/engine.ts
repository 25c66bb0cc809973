import postgres from 'postgres'
import type { Logger } from '../../log.ts'
import type { Engine } from '../database.ts'
import { UTF8_TYPES } from '../utf8-parameters.ts'
import { databaseFolder, lockDataDir } from './folder.ts'
import { type DatabaseThread, startDatabaseThread } from './thread-socket.ts'
import { startUpkeep } from './upkeep.ts'

// Connecting includes crash recovery.
const CONNECT_TIMEOUT_SEC = 300

/** PGlite behind the same driver as a server: one set of types and errors, prepared statements, pipelining. */
export async function startEmbedded(dataDir: string, log: Logger, onStopped?: () => void): Promise<Engine> {
  const unlock = lockDataDir(dataDir)
  const folder = await databaseFolder(dataDir).catch((error: unknown) => {
    unlock()
    throw error
  })
  let thread: DatabaseThread | undefined

  // A connection is a thread, so the driver's reconnect is also the restart after a crash.
  const connect = async (): Promise<DatabaseThread['socket']> => {
    await thread?.exited
    thread = startDatabaseThread(folder, log)
    void thread.exited.then(onStopped)
    return thread.socket
  }
  // Spelt out, so that PG* variables meant for other programs have no say.
  const sql = postgres('postgres://postgres@embedded/postgres?sslmode=disable', {
    onnotice: false,
    types: UTF8_TYPES,
    max: 1,
    max_lifetime: null,
    idle_timeout: 0,
    connect_timeout: CONNECT_TIMEOUT_SEC,
    socket: connect,
  })
  const stopUpkeep = startUpkeep(sql, log)

  return {
    sql,
    async close() {
      stopUpkeep()
      await sql.end({ timeout: 10 })
      await thread?.exited
      unlock()
    },
  }
}
