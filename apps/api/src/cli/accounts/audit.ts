import { existsSync, readFileSync } from 'node:fs'
import { readAccountSettings } from '@openagentemail/accounts/settings'
import { readSettings, type SettingValues, SetupError, wholeNumber } from '@openagentemail/tool-schema'
import type { Flags } from './commands.ts'

async function tail(env: SettingValues, _: unknown, { lines = '20' }: Flags): Promise<void> {
  const { '--lines': count } = readSettings({ '--lines': wholeNumber(1) }, { '--lines': lines })
  const { AUDIT_LOG } = readAccountSettings(env)
  if (!AUDIT_LOG || AUDIT_LOG === 'stdout' || AUDIT_LOG === 'stderr')
    throw new SetupError('Set AUDIT_LOG to a file, for the server and for this command.')
  // With the file before the last rotation, which may have been a moment ago.
  const text = [`${AUDIT_LOG}.1`, AUDIT_LOG].filter(existsSync).map((file) => readFileSync(file, 'utf8'))
  const entries = text.join('').split('\n').filter(Boolean)
  if (entries.length === 0) console.error(`${AUDIT_LOG} has no entry yet.`)
  else console.log(entries.slice(-count).join('\n'))
}

export const auditActions = { tail }
