import { HOST } from './daemon.ts'
import type { PostfixOptions, PostfixPorts } from './postfix.ts'

export function mainConfig(
  folder: string,
  { dovecot, catchAll, routes = {}, config }: PostfixOptions,
): string {
  const addresses = Object.keys(dovecot.users).filter((user) => user.includes('@'))
  const domains = new Set(addresses.map((address) => address.slice(address.indexOf('@') + 1)))
  if (catchAll) domains.add(catchAll.domain)
  // Each real user is aliased to itself, or the catch-all would take their mail too.
  const aliases = addresses.map((address) => `${address}=${address}`)
  if (catchAll) aliases.push(`@${catchAll.domain}=${catchAll.account}`)
  const table = (entries: string[]): string => (entries.length > 0 ? `inline:{${entries.join(',')}}` : '')

  return `
compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/data
maillog_file = ${folder}/log
maillog_file_prefixes = ${folder}
myhostname = mx.peer.test
inet_interfaces = ${HOST}
inet_protocols = ipv4
mydestination =
alias_maps =
local_recipient_maps =
local_header_rewrite_clients =
recipient_delimiter = +
message_size_limit = 0

smtpd_peername_lookup = no
smtp_dns_support_level = disabled
lmtp_dns_support_level = disabled

virtual_mailbox_domains = ${[...domains].filter((domain) => !(domain in routes)).join(',')}
virtual_mailbox_maps = ${table(addresses.map((address) => `${address}=ok`))}
virtual_alias_maps = ${table(aliases)}
virtual_transport = lmtp:inet:[${HOST}]:${dovecot.lmtpPort}
lmtp_destination_recipient_limit = 1
relay_domains = ${Object.keys(routes).join(',')}
transport_maps = ${table(Object.entries(routes).map(([domain, port]) => `${domain}=smtp:[${HOST}]:${port}`))}
parent_domain_matches_subdomains =
smtpd_relay_restrictions = reject_unauth_destination
default_transport = error:This server reaches no other host
relay_transport = $default_transport
local_transport = $default_transport

smtpd_sasl_type = dovecot
smtpd_sasl_path = inet:${HOST}:${dovecot.saslPort}
smtpd_tls_cert_file = ${folder}/cert.pem
smtpd_tls_key_file = ${folder}/key.pem

in_flow_delay = 0
smtpd_error_sleep_time = 0
smtpd_client_event_limit_exceptions = static:all
queue_run_delay = 1s
minimal_backoff_time = 1s
maximal_backoff_time = 2s
${config ?? ''}
`
}

export function masterConfig(ports: PostfixPorts, { originalTo = true }: PostfixOptions): string {
  const submission =
    '-o smtpd_sasl_auth_enable=yes -o smtpd_client_restrictions=permit_sasl_authenticated,reject'
  return `
${HOST}:${ports.mxPort} inet n - n - - smtpd
${HOST}:${ports.port} inet n - n - - smtpd ${submission}
${HOST}:${ports.startTlsPort} inet n - n - - smtpd ${submission} -o smtpd_tls_security_level=encrypt
${HOST}:${ports.tlsPort} inet n - n - - smtpd ${submission} -o smtpd_tls_wrappermode=yes
cleanup unix n - n - 0 cleanup
qmgr unix n - n 1 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n 1000? 0 flush
proxymap unix - - n - - proxymap
smtp unix - - n - - smtp
lmtp unix - - n - - lmtp ${originalTo ? 'flags=O' : ''}
error unix - - n - - error
retry unix - - n - - error
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
`
}
