import { anyText, optionalSetting } from '@openagentemail/tool-schema'

export const catchAllSettings = {
  IMAP_USER: optionalSetting(
    anyText,
    'Takes mail from this catch-all mailbox, in place of the SMTP listener.',
  ),
}
