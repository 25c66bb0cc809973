import { anyText, listOf, optionalSetting } from '@openagentemail/tool-schema'

export const senderSettings = {
  DNS_SERVERS: optionalSetting(
    listOf(anyText),
    'Name servers for sender checks and doctor. By default, the system’s.',
  ),
}
