import type { SettingValues } from '@openagentemail/tool-schema'

export function withComposeNames(values: SettingValues): SettingValues {
  return values
}
