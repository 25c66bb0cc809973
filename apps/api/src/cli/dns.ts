import type { DnsRecord, SettingValues } from '@openagentemail/tool-schema'
import { commandName } from './command-name.ts'
import { withServer } from './with-server.ts'

function zoneEntry({ purpose, type, name, value, note }: DnsRecord): string {
  // One string of a TXT record holds 255 characters (RFC 1035 §3.3).
  const data = type === 'TXT' ? value.replace(/.{1,255}/g, '"$&" ').trimEnd() : value
  return `; ${purpose}: ${note}\n${name}. 3600 IN ${type} ${data}\n`
}

/** Standard output is a zone file, which most DNS hosts can import. */
export function dns(env: SettingValues, { json }: { json?: boolean }): Promise<void> {
  return withServer(env, async ({ admin, settings, temporary }) => {
    const { records } = await admin.getDnsRecords({})
    console.log(json ? JSON.stringify({ records }, null, 2) : records.map(zoneEntry).join('\n'))
    if (temporary) {
      const database = settings.DATABASE_URL ? 'DATABASE_URL' : settings.DATA_DIR
      console.error(`No server is running. The DKIM key is that of the database at ${database}.`)
    }
    if (!json) console.error(`Once these are published, check them with: ${commandName(env)} doctor`)
  })
}
