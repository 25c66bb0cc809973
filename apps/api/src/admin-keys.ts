import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { SetupError } from '@openagentemail/tool-schema'
import type { ServerSettings } from './settings.ts'

export function adminKeyFile({ DATA_DIR }: ServerSettings): string {
  return path.resolve(DATA_DIR, 'admin.key')
}

/** Those set, else the generated one, if there is one yet. */
export function knownAdminKeys(settings: ServerSettings): string[] {
  if (settings.API_KEYS) return settings.API_KEYS
  const file = adminKeyFile(settings)
  const key = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : ''
  return key ? [key] : []
}

export function ensureAdminKeys(settings: ServerSettings): string[] {
  try {
    if (knownAdminKeys(settings).length === 0) {
      fs.mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 })
      fs.writeFileSync(adminKeyFile(settings), `oak_${randomBytes(32).toString('base64url')}\n`, {
        mode: 0o600,
        flush: true,
      })
    }
    return knownAdminKeys(settings)
  } catch (error) {
    throw new SetupError(`Cannot keep an admin key in DATA_DIR, so set API_KEYS: ${(error as Error).message}`)
  }
}
