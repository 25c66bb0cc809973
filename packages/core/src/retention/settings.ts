import { setting, wholeNumber } from '@openagentemail/tool-schema'

export const retentionSettings = {
  RETENTION_DAYS: setting(
    wholeNumber(0, 36_500),
    0,
    'Deletes mail, sends and audit events older than this. 0 keeps all.',
  ),
  RETENTION_CHECK_HOURS: setting(wholeNumber(1, 8760), 6, 'How often that is done.'),
}
