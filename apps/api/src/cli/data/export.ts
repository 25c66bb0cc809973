import type { SettingValues } from '@openagentemail/tool-schema'
import { withServer } from '../with-server.ts'
import { saveTo } from './output.ts'

export async function exportInbox(
  env: SettingValues,
  address: string,
  file: string,
  options: { replace?: boolean },
): Promise<void> {
  const save = saveTo(file, options.replace)
  await withServer(env, async ({ admin }) => save((await admin.exportInbox({ address })).content))
}
