import { execFileSync } from 'node:child_process'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { expect, test, vi } from 'vitest'

const VERIFY = `
import dkim, json, sys
zone = json.loads(sys.argv[1])
print(dkim.verify(sys.stdin.buffer.read(), dnsfunc=lambda name, **_: zone.get(name.decode(), '').encode()))`

const verifies = (input, zone) =>
  String(execFileSync('/usr/bin/python3', ['-c', VERIFY, JSON.stringify(zone)], { input })) === 'True\n'

test.skipIf(!installed('python3-dkim'))(
  'python3-dkim verifies relayed mail by the record printed for its domain, also after a restart',
  { timeout: 240_000 },
  async () => {
    await using relay = await startSmtpPeer()
    await using server = await startServer({
      env: { SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port, EXTRA_DOMAINS: 'other.test' },
    })
    const records = (await server.admin.getDnsRecords({})).records.filter(({ purpose }) => purpose === 'DKIM')
    const zone = Object.fromEntries(records.map(({ name, value }) => [`${name}.`, value]))
    // A zone file holds a long value as several strings.
    const printed = (await runCli(server.env, 'dns')).stdout.replace(/"\s+"/g, '')
    for (const { value } of records) expect(printed).toContain(`"${value}"`)
    await server.stop()
    await server.start()

    for (const [index, { domain, name }] of records.entries()) {
      const { address, client } = await server.identity({ domain, name: 'Jürgen’s bot' })
      await client.sendMessage({
        from: address,
        to: 'ana@customer.test',
        cc: ['bo@customer.test'],
        bcc: ['cy@customer.test'],
        subject: 'Grüße  見積もり '.repeat(8),
        text: `trailing  \n.dot\nlone\rreturn\n${'long'.repeat(500)}\n\n`,
        html: '<p>Grüße</p>',
        attachments: [{ filename: 'prüfung.txt', contentBase64: 'YQpiDQ==' }],
      })
      await vi.waitFor(() => expect(relay.accepted).toHaveLength(index + 1), 60_000)
      const { raw } = relay.accepted[index]
      expect(verifies(raw, zone)).toBe(true)
      expect(verifies(raw, { [`${name}.`]: records[1 - index].value })).toBe(false)
    }
    expect(relay.accepted).toHaveLength(2)
  },
)
