import type { SettingValues } from '@openagentemail/tool-schema'

export async function dns(_env: SettingValues, _options: { json?: boolean }): Promise<void> {}
