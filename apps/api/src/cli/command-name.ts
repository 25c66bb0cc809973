import type { SettingValues } from '@openagentemail/tool-schema'

/** How this user runs our commands: a clone has no `openagentemail` on its PATH. */
export function commandName(env: SettingValues): string {
  return env.npm_command ? 'npx openagentemail' : 'openagentemail'
}
