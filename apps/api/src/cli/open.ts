import type { SettingValues } from '@openagentemail/tool-schema'

export async function open(_env: SettingValues): Promise<void> {}
