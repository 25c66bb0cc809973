import { anyText, optionalSetting } from '@openagentemail/tool-schema'
import type { Settings } from '../settings.ts'

export const importSettings = {
  IMPORT_SIGNING_SECRET: optionalSetting(
    anyText,
    'The secret that 0.x signed with, if it is no longer TASK_SIGNING_SECRET or SMTP_PASS. It signs nothing new.',
  ),
}

/** What 0.x would have stamped mail with, under these settings. */
export function oldStampSecret(settings: Settings): string | undefined {
  return settings.IMPORT_SIGNING_SECRET ?? settings.TASK_SIGNING_SECRET ?? settings.SMTP_PASS
}
