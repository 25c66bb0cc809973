import type { MessageSummary } from '@openagentemail/tool-schema'
import type { AcceptedMail } from '../../peers/smtp-peer.ts'
import type { TestIdentity } from '../../server.ts'
import { digestOf } from './clients.ts'
import type { Holdings, Ledger } from './ledger.ts'
import type { Stage } from './stage.ts'

async function allPages<Item>(
  page: (cursor: string | undefined) => Promise<[Item[], string | null | undefined]>,
): Promise<Item[]> {
  const all: Item[] = []
  let cursor: string | undefined
  do {
    const [items, next] = await page(cursor)
    all.push(...items)
    cursor = next ?? undefined
  } while (cursor)
  return all
}

function inboxOf({ client, address }: TestIdentity): Promise<MessageSummary[]> {
  return allPages(async (cursor) => {
    const { messages, nextCursor } = await client.listMessages({ address, cursor, limit: 200 })
    return [messages, nextCursor]
  })
}

function nameOf({ raw }: AcceptedMail): string {
  return /^Subject: (.*)$/m.exec(raw.toString())?.[1] ?? ''
}

/** Read as a user would, through the API. */
export async function readHoldings(stage: Stage, ledger: Ledger): Promise<Holdings> {
  const { reader, sender, worker, relay, webhook } = stage
  const inbox: Holdings['inbox'] = []
  for (const { id, subject: name } of await inboxOf(reader)) {
    const file =
      ledger.mail.get(name) &&
      (await reader.client.downloadAttachment({ address: reader.address, id, index: 0 }))
    inbox.push({ id, name, digest: file ? digestOf(file.content) : undefined })
  }
  const sends = await allPages(async (cursor) => {
    const { items, nextCursor } = await sender.client.listSent({ cursor, limit: 100 })
    return [items, nextCursor]
  })
  const tasks = await allPages(async (cursor) => {
    const { tasks, nextCursor } = await sender.client.listTasks({ cursor, limit: 200 })
    return [tasks, nextCursor]
  })
  return {
    inbox,
    sends: sends.map(({ id, subject, recipients }) => ({ id, name: subject, status: recipients[0]?.status })),
    relayed: relay.accepted.map(nameOf),
    cutOff: relay.unanswered.map(nameOf),
    taskChanges: tasks.flatMap(({ messages }) => messages.map(({ body }) => body)),
    taskMails: (await inboxOf(sender)).length + (await inboxOf(worker)).length,
    webhookEvents: webhook.received.flatMap(({ event: { id, type, data } }) =>
      type === 'mail.received' ? { id, messageId: String(data.messageId) } : [],
    ),
  }
}
