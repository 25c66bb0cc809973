import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { ADMIN_KEY_RECORD, type Core, hashToken } from '@openagentemail/core'
import { replaceFile } from '@openagentemail/policy'
import { SetupError } from '@openagentemail/tool-schema'
import type { ServerSettings } from './settings.ts'

export function adminKeyFile({ DATA_DIR }: ServerSettings): string {
  return path.resolve(DATA_DIR, 'admin.key')
}

function textOf(file: string): string {
  try {
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : ''
  } catch (error) {
    throw new SetupError(`Cannot read the admin key, so set API_KEYS: ${(error as Error).message}`)
  }
}

/** Those set, else the generated one, if there is one yet. */
export function knownAdminKeys(settings: ServerSettings): string[] {
  if (settings.API_KEYS) return settings.API_KEYS
  const key = textOf(adminKeyFile(settings))
  return key ? [key] : []
}

async function keepIn(file: string, text: string): Promise<void> {
  await replaceFile(file, `${text}\n`).catch((error: Error) => {
    throw new SetupError(`Cannot keep an admin key in DATA_DIR, so set API_KEYS: ${error.message}`)
  })
}

/**
 * Replicas have a DATA_DIR each, so on a PostgreSQL server the database's key holds, and each file is a copy. A note
 * of what was copied tells a new replica from one whose owner has deleted or changed the file to replace the key.
 */
export async function ensureAdminKeys(settings: ServerSettings, core: Core): Promise<string[]> {
  const shared = core.records<{ key?: string }>(ADMIN_KEY_RECORD, () => ({}))
  const isShared = settings.DATABASE_URL && !settings.API_KEYS
  // Or it would open the server again after a later change of settings.
  if (!isShared && (await shared.read()).key) await shared.edit(() => ({}))
  if (settings.API_KEYS) return settings.API_KEYS

  const file = adminKeyFile(settings)
  const [inFile] = knownAdminKeys(settings)
  const own = inFile ?? `oak_${randomBytes(32).toString('base64url')}`
  const note = path.resolve(settings.DATA_DIR, 'shared-key.sha256')
  const copied = textOf(note)
  const { key = own } = isShared
    ? await shared.edit(({ key }) => ({ key: key && hashToken(key) !== copied ? key : own }))
    : {}
  if (key !== inFile) await keepIn(file, key)
  if (isShared && hashToken(key) !== copied) await keepIn(note, hashToken(key))
  return [key]
}
