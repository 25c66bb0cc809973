import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { Core } from '@openagentemail/core'
import { SetupError } from '@openagentemail/tool-schema'
import type { ServerSettings } from './settings.ts'

export function adminKeyFile({ DATA_DIR }: ServerSettings): string {
  return path.resolve(DATA_DIR, 'admin.key')
}

/** Those set, else the generated one, if there is one yet. */
export function knownAdminKeys(settings: ServerSettings): string[] {
  if (settings.API_KEYS) return settings.API_KEYS
  const file = adminKeyFile(settings)
  try {
    const key = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : ''
    return key ? [key] : []
  } catch (error) {
    throw new SetupError(`Cannot read the admin key, so set API_KEYS: ${(error as Error).message}`)
  }
}

function keepInFile(settings: ServerSettings, key: string): void {
  try {
    fs.mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 })
    fs.writeFileSync(adminKeyFile(settings), `${key}\n`, { mode: 0o600, flush: true })
  } catch (error) {
    throw new SetupError(`Cannot keep an admin key in DATA_DIR, so set API_KEYS: ${(error as Error).message}`)
  }
}

/** Replicas have a DATA_DIR each, so on a PostgreSQL server the first one's key holds, and each file is a copy. */
export async function ensureAdminKeys(settings: ServerSettings, core: Core): Promise<string[]> {
  if (settings.API_KEYS) return settings.API_KEYS
  const [inFile] = knownAdminKeys(settings)
  const own = (): string => inFile ?? `oak_${randomBytes(32).toString('base64url')}`
  const key = settings.DATABASE_URL ? await core.secret('admin-key', own) : own()
  if (key !== inFile) keepInFile(settings, key)
  return [key]
}
