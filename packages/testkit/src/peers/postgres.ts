import { chown, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import postgres from 'postgres'
import { answers, type Daemon, HOST, run, startDaemon, systemUser, temporaryFolder } from './daemon.ts'
import { freePort } from './free-port.ts'
import { programPath } from './installed.ts'

export interface Postgres extends Daemon {
  port: number
  /** The superuser's URL for the `postgres` database. */
  url: string
  /** Creates an empty database and gives its URL. */
  createDatabase(): Promise<string>
  /** Stops it with no checkpoint and no goodbye to its clients, so that `start` has to recover. */
  crash(): Promise<void>
}

/** A throwaway cluster. It keeps PostgreSQL's own durability settings, so benchmarks on it are fair. */
export async function startPostgres(): Promise<Postgres> {
  const folder = await temporaryFolder('postgres')
  const user = await systemUser('postgres')
  if (user) await chown(folder, user.uid, user.gid)
  await run(
    programPath('initdb'),
    ['--pgdata=data', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'],
    { ...user, cwd: folder },
  )

  const port = await freePort()
  const urlOf = (database: string): string => `postgres://postgres@${HOST}:${port}/${database}`
  const url = urlOf('postgres')
  const daemon = await startDaemon({
    command: [programPath('postgres'), '-D', 'data', '-h', HOST, '-p', String(port), '-k', '', '-N', '200'],
    folder,
    user,
    // TERM would wait for every client to leave.
    stopSignal: 'INT',
    ports: [port],
    isReady: async () =>
      (await answers(port)) &&
      execute(url, 'select 1').then(
        () => true,
        () => false,
      ),
  })

  let databases = 0
  async function createDatabase(): Promise<string> {
    const name = `test_${++databases}`
    await execute(url, `create database ${name}`)
    return urlOf(name)
  }

  async function crash(): Promise<void> {
    process.kill(
      Number.parseInt(await readFile(join(folder, 'data', 'postmaster.pid'), 'utf8'), 10),
      'SIGQUIT',
    )
    await daemon.stop()
  }

  return { ...daemon, port, url, createDatabase, crash }
}

export async function execute(url: string, statement: string): Promise<unknown[]> {
  const sql = postgres(url, { max: 1 })
  try {
    return [...(await sql.unsafe(statement))]
  } finally {
    await sql.end()
  }
}
