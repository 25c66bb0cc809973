import fs from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { installed } from './peers/installed.ts'
import { type Postgres, startPostgres } from './peers/postgres.ts'

const TEMPLATE = fileURLToPath(new URL('../node_modules/.cache/empty-database', import.meta.url))

/** Somewhere empty for one server to keep its data. */
export interface Storage extends AsyncDisposable {
  settings: { DATA_DIR: string; DATABASE_URL?: string }
  postgres?: Postgres
}

export interface Engine {
  name: string
  create(): Promise<Storage>
}

/** A folder with nothing in it, as a first start finds. */
export async function emptyFolder(): Promise<Storage> {
  const DATA_DIR = await fs.mkdtemp(path.join(tmpdir(), 'oae-data-'))
  return {
    settings: { DATA_DIR },
    [Symbol.asyncDispose]: () => fs.rm(DATA_DIR, { recursive: true, force: true }),
  }
}

/** Creating a database takes seconds, and copying one does not. */
async function ensureTemplate(): Promise<void> {
  if (await fs.stat(TEMPLATE).catch(() => undefined)) return
  await fs.mkdir(path.dirname(TEMPLATE), { recursive: true })
  const draft = await fs.mkdtemp(`${TEMPLATE}-`)
  const { PGlite } = await import('@electric-sql/pglite')
  await (await PGlite.create(draft)).close()
  // Another test process may have got there first.
  await fs.rename(draft, TEMPLATE).catch(() => fs.rm(draft, { recursive: true }))
}

export const embedded: Engine = {
  name: 'embedded',
  async create() {
    const [storage] = await Promise.all([emptyFolder(), ensureTemplate()])
    await fs.cp(TEMPLATE, path.join(storage.settings.DATA_DIR, 'database'), { recursive: true })
    return storage
  },
}

export const postgresql: Engine = {
  name: 'PostgreSQL',
  async create() {
    const [folder, postgres] = await Promise.all([emptyFolder(), startPostgres()])
    return {
      settings: { ...folder.settings, DATABASE_URL: await postgres.createDatabase() },
      postgres,
      async [Symbol.asyncDispose]() {
        await Promise.all([postgres[Symbol.asyncDispose](), folder[Symbol.asyncDispose]()])
      },
    }
  },
}

/** For `describe.each`: both, or only the embedded one where PostgreSQL is not installed. */
export function engines(): Engine[] {
  return installed('postgresql') ? [embedded, postgresql] : [embedded]
}
