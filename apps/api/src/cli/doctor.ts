import type { SettingValues } from '@openagentemail/tool-schema'

export async function doctor(_env: SettingValues, _options: { json?: boolean }): Promise<void> {}
