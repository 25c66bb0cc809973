import type { SettingValues } from '@openagentemail/tool-schema'
import { findServer, identitySettings } from '../with-server.ts'
import { saveTo } from './output.ts'

export async function exportInbox(
  env: SettingValues,
  address: string,
  file: string,
  options: { replace?: boolean },
): Promise<void> {
  const save = saveTo(file, options.replace)
  const server = await findServer(identitySettings(env))
  if (server) return save((await server.admin.exportInbox({ address })).content)
  const { exportOffline } = await import('@openagentemail/core')
  await exportOffline({ settings: env, address }, save)
}
