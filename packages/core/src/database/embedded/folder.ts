import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { SetupError } from '@openagentemail/tool-schema'
import { tryLock } from 'fs-native-extensions'
import { entryPoint } from '../../entry-point.ts'

const POSTGRES_VERSION = '19'

/** Two PGlites on one folder silently corrupt it. The kernel drops this lock when its holder dies. */
export function lockDataDir(dataDir: string): () => void {
  let descriptor: number
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    descriptor = fs.openSync(path.join(dataDir, 'database.lock'), 'a', 0o600)
  } catch (error) {
    throw new SetupError(`DATA_DIR must be a folder that this user can write: ${(error as Error).message}`)
  }
  if (tryLock(descriptor)) return () => fs.closeSync(descriptor)
  fs.closeSync(descriptor)
  throw new SetupError(
    `${dataDir} is in use by another OpenAgentEmail process. Stop that one, or set another DATA_DIR.`,
  )
}

async function createDatabase(folder: string): Promise<void> {
  const parent = path.dirname(folder)
  for (const name of fs.readdirSync(parent)) {
    if (name.startsWith(`${path.basename(folder)}.new-`))
      fs.rmSync(path.join(parent, name), { recursive: true })
  }
  const program = fileURLToPath(entryPoint('create-database', import.meta.url))
  // V8's optimising compiler would take most of a small machine's memory, for code that runs once.
  await promisify(execFile)(process.execPath, ['--liftoff-only', program, folder])
}

function folderIn(dataDir: string): string {
  return path.resolve(dataDir, 'database')
}

export function hasDatabase(dataDir: string): boolean {
  return fs.existsSync(folderIn(dataDir))
}

/** The database's folder, created on first use. */
export async function databaseFolder(dataDir: string): Promise<string> {
  const folder = folderIn(dataDir)
  if (!hasDatabase(dataDir)) await createDatabase(folder)
  const versionFile = path.join(folder, 'PG_VERSION')
  const version = fs.existsSync(versionFile) ? fs.readFileSync(versionFile, 'utf8').trim() : undefined
  if (version === POSTGRES_VERSION) return folder
  throw new SetupError(
    version
      ? `${folder} holds a PostgreSQL ${version} database, and this version embeds PostgreSQL ${POSTGRES_VERSION}. ` +
          'Take a backup with the version that wrote it, and restore that into an empty DATA_DIR.'
      : `${folder} is not a database. Move it away, or set another DATA_DIR.`,
  )
}
