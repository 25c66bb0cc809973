// A server stocked for the cases. In the large one, both the store and each input are large.
import assert from 'node:assert/strict'
import type { Client } from '@openagentemail/client'
import { rawMail } from '../../mail.ts'
import { HOST } from '../../peers/daemon.ts'
import type { Endpoint as Hook, WebhookReceiver } from '../../peers/webhook-receiver.ts'
import type { TestIdentity, TestServer } from '../../server.ts'
import { type Mail, range, spread } from '../black-box.mjs'
import { deliver, deliverAll } from '../delivery.ts'
import { type Options, scaled } from '../suite.ts'
import { variedMail } from '../varied-mail.ts'

export interface Size {
  messages: number
  /** Of identities, tasks, drafts, sent mails, notifications and delegations, each. */
  records: number
  page: 20 | 100
  thread: number
  textBytes: number
  fileBytes: number
}

export function sizes(options: Options): Record<'small' | 'large', Size> {
  const small: Size = { messages: 8, records: 2, page: 20, thread: 2, textBytes: 200, fileBytes: 1000 }
  const grown = (name: keyof Size, full: number): number => scaled(options, full, small[name])
  return {
    small,
    large: {
      messages: grown('messages', 3000),
      records: grown('records', 500),
      page: 100,
      thread: grown('thread', 50),
      textBytes: grown('textBytes', 100_000),
      fileBytes: grown('fileBytes', 2_000_000),
    },
  }
}

/** The owner has the inbox that is read, the boss assigns tasks, and the peer is at the other end of both. */
export type Role = 'owner' | 'peer' | 'boss'

export interface Fixture extends Record<Role, TestIdentity> {
  size: Size
  admin: Client
  /** It starts with `OPENING`. */
  text: string
  file: Buffer
  /** A mail in the owner's inbox with the text and the file, from the peer, so that replies stay local. */
  letter: { address: string; id: string }
  threadId: string
  hook: Hook & { id: string; address: string; secret: string }
  /** Never the same twice. */
  serial(): number
  /** A varied mail. */
  mail(to: string): Mail
  deliver(mail: Mail): Promise<void>
}

// An address may hold 200, and the cases make more.
const MOST_DRAFTS = 100

export const OPENING = 'Stocktaking résumé'

function prose(bytes: number): string {
  const lines = range(Math.ceil(bytes / 50)).map(
    (n) => `Shelf ${n} holds ${(n * 37) % 91} crates, geprüft, проверено.`,
  )
  return [OPENING, ...lines].join('\n')
}

export async function newestOf({ client, address }: TestIdentity): ReturnType<Client['readMessage']> {
  const [newest] = (await client.listMessages({ address, limit: 1 })).messages
  assert.ok(newest, `${address} has no mail`)
  return client.readMessage({ address, id: newest.id })
}

async function addRecords(
  server: TestServer,
  { owner, peer, boss }: Record<Role, TestIdentity>,
  index: number,
): Promise<void> {
  const { address } = await server.admin.createIdentity()
  const note = { from: owner.address, to: peer.address, subject: 'Stock', text: OPENING }
  await server.admin.createDelegation({ mailbox: address, grantee: peer.address })
  await boss.client.createTask({ to: peer.address, subject: 'Stock', body: OPENING })
  await boss.client.notifyAgent({ name: 'peer', title: 'Stock', message: OPENING })
  await owner.client.sendMessage(note)
  if (index < MOST_DRAFTS) await owner.client.sendMessage({ ...note, draft: true })
}

export async function stock(server: TestServer, receiver: WebhookReceiver, size: Size): Promise<Fixture> {
  const named = (localpart: string): Promise<TestIdentity> =>
    server.identity({ localpart, canNotifyUser: true })
  const roles = { owner: await named('owner'), peer: await named('peer'), boss: await named('boss') }
  const { owner, peer } = roles
  const { address } = owner
  const smtp = { host: HOST, port: server.smtpPort }
  const { make } = variedMail()
  let serial = 0
  await deliverAll(smtp, size.messages, () => make(address, serial++))
  await spread({ lanes: 8, count: size.records }, (index) => addRecords(server, roles, index))

  let quoted = ''
  for (const n of range(size.thread)) {
    const text = `Count ${n} is done.\r\n\r\n${quoted}`
    const references = range(n)
      .map((earlier) => `<count${earlier}@post.example>`)
      .join('\r\n ')
    const headers = { 'Message-ID': `<count${n}@post.example>`, References: references || null }
    await server.deliver(address, rawMail({ to: address, subject: 'Re: Counting', text, headers }))
    quoted = `On Monday, Example Shop wrote:\r\n${text.replace(/^(?=.)/gm, '> ')}`
  }
  const { threadId = '' } = await newestOf(owner)

  const [text, file] = [prose(size.textBytes), Buffer.from(prose(size.fileBytes))]
  const attachments = [{ filename: 'stock.txt', contentBase64: file.toString('base64') }]
  await peer.client.sendMessage({ from: peer.address, to: address, subject: 'Letter', text, attachments })
  const letter = { address, id: (await newestOf(owner)).id }
  await owner.client.labelMessage({ ...letter, add: ['kept'] })
  await server.admin.createDelegation({ mailbox: address, grantee: peer.address })

  const [endpoint, hooked] = [receiver.endpoint(), (await named('hooked')).address]
  const { id, secret } = await server.admin.createWebhook({
    url: endpoint.url,
    address: hooked,
    events: ['mail.received'],
  })
  return {
    ...roles,
    size,
    admin: server.admin,
    text,
    file,
    letter,
    threadId,
    hook: Object.assign(endpoint, { id, address: hooked, secret: secret ?? '' }),
    serial: () => serial++,
    mail: (to) => make(to, serial++),
    deliver: (mail) => deliver(smtp, mail),
  }
}
