import { readAccountSettings } from '@openagentemail/accounts/settings'
import { createBackup, type SettingValues } from '@openagentemail/tool-schema'
import { backupFiles } from '../../backup-files.ts'
import { withAccountsFile } from '../../settings.ts'
import { findServer, identitySettings } from '../with-server.ts'
import { saveTo } from './output.ts'

export async function backup(
  env: SettingValues,
  file: string,
  options: { replace?: boolean },
): Promise<void> {
  const settings = identitySettings(env)
  const save = saveTo(file, options.replace)
  const server = await findServer(settings)
  if (server) return save((await server.admin.call(createBackup)).content)
  const { backUpOffline } = await import('@openagentemail/core')
  const files = backupFiles(settings, readAccountSettings(withAccountsFile(env)))
  await backUpOffline({ settings: env, files }, save)
}
