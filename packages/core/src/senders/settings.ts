import { Resolver } from 'node:dns'
import { fields, listOf, optionalSetting } from '@openagentemail/tool-schema'
import * as v from 'valibot'

function isNameServer(text: string): boolean {
  try {
    new Resolver().setServers([text])
    return true
  } catch {
    return false
  }
}

const nameServer = v.pipe(
  v.string(),
  // Node aborts on port 0, in place of throwing.
  v.check(
    (text) => !/(\.\d+|\]):0+$/.test(text) && isNameServer(text),
    'must list IP addresses, each with an optional :PORT',
  ),
)

export const senderSettings = {
  DNS_SERVERS: optionalSetting(
    listOf(nameServer),
    'Name servers for sender checks and doctor, as a comma list. By default, the system’s.',
  ),
  MAIL_HOSTNAME: optionalSetting(
    fields.domain,
    'The public name of the machine that receives mail, for the MX record. By default, mail.DOMAIN.',
  ),
}
