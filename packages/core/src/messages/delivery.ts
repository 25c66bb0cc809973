import type { Mailbox } from '@openagentemail/policy'
import type { SenderAuth } from '@openagentemail/tool-schema'
import { type Context, runHook } from '../context.ts'
import { groupCommit } from '../database/group-commit.ts'
import { placeholders } from '../database/placeholders.ts'
import { linkReply, THREAD_OF_KEY, threadKeyOf } from '../threads/links.ts'
import { createSentFiler } from '../threads/sent.ts'
import type { Contents, StagedContent } from './contents.ts'
import type { Digest } from './digest.ts'
import type { MailWork } from './mail-work.ts'
import { messageRow, type NewMessage } from './message-row.ts'
import { type MessageRow, messages } from './tables.ts'
import { ARRIVALS_TOPIC, inboxTopic } from './topics.ts'

const MAX_BATCH = 32

/** Held from taking a position until the commit, which is what makes positions follow commit order. */
export const POSITIONS_LOCK = 'positions'

/** Parsed, and ready for a short transaction. */
export interface PreparedMail extends Digest {
  content: StagedContent
}

export interface Arrival {
  mail: PreparedMail
  recipients: Mailbox[]
  origin: MessageRow['origin']
  envelopeFrom?: string
  auth?: SenderAuth
  /** The send that this mail is, which refers to the content, so that is kept even with no recipient. */
  sent?: { id: string; sender: Mailbox }
  /** Local mail that carries outside text, and so is fenced like outside mail. */
  quotesOutsideMail?: boolean
  task?: { id: string; state: string }
  /** To serve as the id. The caller makes sure that it has never named another message. */
  uid?: number
  uidValidity?: number
  receivedAt?: Date
  seen?: boolean
  /** Old mail being copied in, which raises no webhook or push. */
  quiet?: boolean
}

export interface StoredMail {
  arrival: Arrival
  recipient: Mailbox
  row: NewMessage & Pick<MessageRow, 'position' | 'id'>
}

export interface Delivery {
  /** The slow part. Call it outside a transaction. */
  prepare(raw: Uint8Array): Promise<PreparedMail>
  /** Joins the current transaction, or makes one. For each arrival, gives the copies that were not repeats. */
  store(arrivals: Arrival[]): Promise<StoredMail[][]>
  /** Like `store`, sharing its commit with other mail that arrives at the same time. Not inside a transaction. */
  storeGrouped(arrival: Arrival): Promise<StoredMail[]>
}

export function createDelivery(context: Context, contents: Contents, work: MailWork): Delivery {
  const { db, hooks, signingSecret, now } = context
  const insert = db.orm
    .insert(messages)
    .values({ ...placeholders(messages, 'position', 'id', 'returnedTo', 'labels'), threadId: THREAD_OF_KEY })
    .onConflictDoNothing({ target: [messages.identityId, messages.messageId, messages.fingerprint] })
    .returning({ position: messages.position, id: messages.id })
    .prepare('store_message')
  const fileSent = createSentFiler(context)

  async function storeCopies(arrival: Arrival): Promise<StoredMail[]> {
    const recipients = new Map(arrival.recipients.map((recipient) => [recipient.id, recipient]))
    const threadKey = threadKeyOf(arrival.mail)
    const copies = await Promise.all(
      [...recipients.values()].map(async (recipient) => {
        const row = messageRow(arrival, recipient, now())
        const [, [stored]] = await Promise.all([
          linkReply(db, recipient.id, arrival.mail),
          insert.execute({ threadKey, ...row }),
        ])
        return stored ? [{ arrival, recipient, row: Object.assign(row, stored) }] : []
      }),
    )
    return copies.flat()
  }

  function store(arrivals: Arrival[]): Promise<StoredMail[][]> {
    return db.transaction(async () => {
      // Not awaited one by one: the queries go out together, and run in this order.
      const [, , , results] = await Promise.all([
        Promise.all(arrivals.map(({ mail }) => contents.commit(mail.content))),
        db.lock(POSITIONS_LOCK),
        Promise.all(arrivals.map(fileSent)),
        Promise.all(arrivals.map(storeCopies)),
      ])
      const repeats = arrivals.filter(({ sent }, index) => !sent && results[index]?.length === 0)
      if (repeats.length > 0) await contents.release(repeats.map(({ mail }) => mail.content.contentId))

      const stored = results.flat()
      if (stored.length === 0) return results
      await runHook(hooks.mailStored, stored)
      for (const { recipient } of stored) await db.publish(inboxTopic(recipient.id))
      await db.publish(ARRIVALS_TOPIC)
      return results
    })
  }

  return {
    store,
    storeGrouped: groupCommit(MAX_BATCH, store),
    async prepare(raw) {
      const digest = await work.run('digestMail', { raw, signingSecret }, raw.length)
      return { content: await contents.stage(raw, digest.body), ...digest }
    },
  }
}
