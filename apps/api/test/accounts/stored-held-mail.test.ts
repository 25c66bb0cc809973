import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createClient } from '@openagentemail/client'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { runCli } from '@openagentemail/testkit/program'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { accountOperations } from '@openagentemail/tool-schema'
import { beforeAll, describe, expect, test } from 'vitest'
import { ACCOUNTS_ONLY, accountsFile, useFolder, useMailServers } from './setup.ts'

const hello = { to: 'ana@x.example', subject: 'Hello', text: 'Hello.' }

function call({ url }, token, name, input = {}) {
  const operation = accountOperations.find((other) => other.name === name)
  return createClient({ url, token }).call(operation, input)
}

describe.skipIf(!installed('dovecot'))('mail held before the database kept it', () => {
  const newFolder = useFolder()
  const mail = useMailServers()
  beforeAll(async () => {
    for (const name of ['Drafts', 'Sent']) await mail.imap.mailboxCreate(name)
  })

  async function withClient(folder) {
    const env = { ACCOUNTS_FILE: accountsFile(folder, mail.dovecot.port, mail.smtp.port) }
    const added = await runCli(env, 'clients', 'add', 'bot', '--preset', 'full', '--send-mode', 'approve-new')
    return { env, token: added.stdout.trim() }
  }

  async function approve(server, id) {
    const { digest } = await call(server, ADMIN_KEY, 'getHeldAccountMail', { id })
    return call(server, ADMIN_KEY, 'approveHeldAccountMail', { id, digest })
  }

  test('is taken from held-mail.json with its known recipients, and goes once', async () => {
    const folder = newFolder()
    const { env, token } = await withClient(folder)
    const messageId = '<held@example.test>'
    const { uid } = await mail.imap.append(
      'Drafts',
      rawMail({ ...hello, headers: { 'Message-ID': messageId } }),
    )
    const held = {
      id: 'held_1',
      status: 'held',
      client: 'bot',
      account: 'home',
      folder: 'Drafts',
      uid,
      messageId,
      subject: hello.subject,
      recipients: [hello.to],
      reason: 'New recipients need approval: ana@x.example.',
      heldAt: '2027-01-01T00:00:00.000Z',
    }
    const stored = { version: 1, mail: [held], approved: { 'home bot': ['bo@x.example'] } }
    writeFileSync(join(folder, 'held-mail.json'), JSON.stringify(stored))

    await using server = await startServer({ env })
    expect(await call(server, ADMIN_KEY, 'listHeldAccountMail')).toEqual({ held: [held] })
    expect(await approve(server, held.id)).toMatchObject({ sent: true, accepted: [hello.to] })
    await server.stop()
    await server.start()
    expect(await call(server, ADMIN_KEY, 'listHeldAccountMail')).toEqual({ held: [] })
    expect(await call(server, token, 'sendAccountMessage', { held_id: held.id })).toMatchObject({
      sent: true,
    })
    const to = [hello.to, 'bo@x.example']
    expect(await call(server, token, 'sendAccountMessage', { ...hello, to })).toMatchObject({ accepted: to })
  })

  test('by a server with only accounts can be approved once identities are on', async () => {
    const { env, token } = await withClient(newFolder())
    await using server = await startServer({ env: { ...env, ...ACCOUNTS_ONLY } })
    const { messageId } = await call(server, token, 'sendAccountMessage', hello)
    await server.stop()
    await server.start({ API_KEYS: ADMIN_KEY })
    const { messages } = await call(server, token, 'listAccountMessages', { mailbox: 'Drafts' })
    const { held_id } = await call(server, token, 'sendAccountMessage', { draft_uid: messages[0].uid })
    expect(await approve(server, held_id)).toMatchObject({ sent: true, messageId })
  })
})
