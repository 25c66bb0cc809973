import { anyText, optionalSetting } from '@openagentemail/tool-schema'

export const catchAllSettings = {
  IMAP_USER: optionalSetting(
    anyText,
    'Takes mail from this catch-all mailbox, in place of the SMTP listener.',
  ),
}

/** The catch-all mailbox's own address, which cannot be an identity. */
export function catchAllAddress({ IMAP_USER }: { IMAP_USER?: string; DOMAIN: string }): string | undefined {
  return IMAP_USER?.toLowerCase()
}
