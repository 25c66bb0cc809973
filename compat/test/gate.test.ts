import { fileURLToPath } from 'node:url'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSubmission } from '@openagentemail/testkit/peers/submission'
import { describe, expect, test } from 'vitest'
import { marked, run } from './run.ts'

describe.skipIf(!installed('dovecot', 'radicale'))('the gate', () => {
  test('fails on a removed tool, a narrowed bound and a retyped field', async () => {
    const regressed = fileURLToPath(new URL('regressed-server.mjs', import.meta.url))
    const { status, lines } = await run('gate', ['--server', regressed])
    const failures = marked(lines, 'FAIL')
    const why = (name) => lines[lines.findIndex((line) => line.endsWith(name)) + 1].trim()

    for (const revision of ['2025-11-25', '2026-07-28']) {
      const section = `v0.2.1 > ${revision} >`
      expect(failures.filter((name) => name.startsWith(section))).toHaveLength(3)
      expect(why(`${section} schema create_draft`)).toBe('the tool is gone')
      expect(why(`${section} schema list_messages`)).toBe('$.limit: maximum was 200, and is 100')
      expect(why(`${section} step draft`)).toBe('$.bytes was number, and is string')
    }
    expect(lines.at(-1)).toBe(`${marked(lines, 'ok').length} passed, ${failures.length} failed`)
    expect(status).toBe(1)
  })

  test('uses a given mail server, and names the steps that it cannot serve', async () => {
    // As GreenMail is: these users, dots between folders, no folders to start with, any recipient accepted.
    const users = { 'alice@example.com': 'alicepw', 'bob@example.com': 'bobpw' }
    await using dovecot = await startDovecot({ users, separator: '.', specialUse: {} })
    await using smtp = await startSubmission(dovecot, { acceptUnknown: true })
    const env = {
      COMPAT_MAIL_HOST: dovecot.host,
      COMPAT_IMAP_PORT: dovecot.port,
      COMPAT_SMTP_PORT: smtp.port,
    }
    const { status, lines } = await run('gate', [], env)

    expect(marked(lines, 'FAIL'), lines.join('\n')).toEqual([])
    expect(marked(lines, 'not run v0.2.1 > 2025-11-25 > step')).toEqual([
      'send-partly-refused: the mail server accepts unknown recipients',
      'send-all-refused: the mail server accepts unknown recipients',
    ])
    expect(marked(lines, 'ok      v0.2.1 > 2025-11-25 > step')).toHaveLength(87)
    expect(smtp.connections.total).toBeGreaterThan(1)
    expect(status).toBe(0)
  })
})

test('the gate fails when a peer is missing', async () => {
  const { status, lines } = await run('gate', [], { COMPAT_IMAP_PORT: await freePort() })
  expect(lines.join('\n')).toContain('Cannot log in to IMAP at 127.0.0.1')
  expect([status, lines.at(-1)]).toEqual([1, '0 passed, 1 failed'])
})
