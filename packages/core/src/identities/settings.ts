import { fields, listOf, optionalSetting, setting } from '@openagentemail/tool-schema'

export const identitySettings = {
  DOMAIN: setting(fields.domain, 'agents.test', 'The domain of new addresses.'),
  EXTRA_DOMAINS: optionalSetting(listOf(fields.domain), 'Further domains served, as a comma list.'),
}
