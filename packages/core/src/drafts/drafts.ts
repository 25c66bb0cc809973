import type { Mailbox } from '@openagentemail/policy'
import { ApiError, type SendResult } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { toMailbox } from '../identities/directory.ts'
import { replay } from '../sending/idempotency.ts'
import { type Letter, reachOf, recipientsOf, toOutgoing } from '../sending/letter.ts'
import type { Submission, Submit } from '../sending/outbox.ts'
import { composeOutgoing, newMessageId } from '../sending/outgoing.ts'
import { requireMaySend, route } from '../sending/routing.ts'
import { newSendId } from '../sending/tables.ts'
import type { Services } from '../services.ts'
import { type Course, courseOf } from './course.ts'
import type { Change, DraftStore } from './store.ts'
import type { DraftRow } from './tables.ts'
import { toResult } from './view.ts'

/** Each takes a row as it was read, and throws `draft_changed` if it no longer is. */
export interface Drafts {
  create(submission: Submission, plan: Course & Pick<DraftRow, 'sendAt' | 'authorId'>): Promise<SendResult>
  /** Records a change that sends nothing. */
  change(row: DraftRow, change: Change): Promise<SendResult>
  /** The same, for a change to the mail itself, which is checked first. */
  edit(row: DraftRow, change: Change): Promise<SendResult>
  /** Sends, schedules or holds the changed mail, as the rules now say. */
  send(row: DraftRow, change: Change & Pick<DraftRow, 'approved'>): Promise<SendResult>
}

export function createDrafts(
  context: Context,
  services: Services,
  store: DraftStore,
  submit: Submit,
): Drafts {
  const { db, now } = context
  const { contents, directory, rulebook } = services

  const later = context.jobs.define<string>('send-later', {
    concurrency: 2,
    async run({ payload: id }) {
      const row = await store.find(id)
      if (row?.status !== 'scheduled') return null
      if (row.sendAt && row.sendAt > now()) return row.sendAt
      try {
        await send(row, { approved: row.approved })
      } catch (error) {
        if (!(error instanceof ApiError)) throw error
        const { retryAfterSec } = error.details
        if (typeof retryAfterSec === 'number') return new Date(now().getTime() + retryAfterSec * 1000)
        if (error.code !== 'draft_changed') await change(row, { status: 'failed', reason: error.message })
      }
      return null
    },
  })

  async function schedule({ id, status, sendAt }: DraftRow): Promise<void> {
    if (status === 'scheduled') await later.enqueue(id, { runAt: sendAt ?? now(), lane: id })
  }

  function change(row: DraftRow, values: Change): Promise<SendResult> {
    return db.transaction(async () => {
      const next = await store.change(row, values)
      await later.cancel(row.id)
      await schedule(next)
      return toResult(next)
    })
  }

  /** Refuses now what could not be sent later, while its writer is there to be told. */
  async function requireSendable(sender: Mailbox, letter: Letter): Promise<void> {
    await route(context, services, sender, recipientsOf(letter.heading))
    await composeOutgoing(context, services, toOutgoing(letter), { stamp: false })
  }

  async function liveIdentity(id: number): Promise<Mailbox> {
    const mailbox = toMailbox(await directory.details({ id }), now())
    if (mailbox.removed)
      throw new ApiError('draft_closed', `${mailbox.address} was deleted, so its mail cannot be sent.`)
    return mailbox
  }

  async function judge(
    row: DraftRow,
  ): Promise<{ sender: Mailbox; letter: Letter; holdFor: string | undefined }> {
    const sender = await liveIdentity(row.identityId)
    if (row.authorId !== null) await liveIdentity(row.authorId)
    requireMaySend(context, sender.address)
    const holdFor = await rulebook.judge(await rulebook.binding(sender.address), sender, reachOf(row.heading))
    const letter = { heading: row.heading, writing: row.writing, attachments: await store.attachments(row) }
    return { sender, letter, holdFor }
  }

  async function send(row: DraftRow, values: Change & Pick<DraftRow, 'approved'>): Promise<SendResult> {
    const next = { ...row, ...values }
    const { id, messageId, approved, source, idempotencyKey, requestHash } = next
    const { sender, letter, holdFor } = await judge(next)
    const course = courseOf(approved ? undefined : holdFor, next.sendAt, now())
    if (course) {
      await requireSendable(sender, letter)
      return change(row, { ...values, ...course })
    }
    const keyed = idempotencyKey && requestHash ? { idempotencyKey, requestHash } : undefined
    async function claim(): Promise<void> {
      await store.remove(row)
      await later.cancel(id)
      if (approved) await rulebook.rememberApproved(sender, recipientsOf(letter.heading))
    }
    return submit({ sender, letter, source, keyed }, { id, messageId, approved, claim })
  }

  return {
    change,
    send,

    async edit(row, values) {
      const { sender, letter, holdFor } = await judge({ ...row, ...values })
      await requireSendable(sender, letter)
      return change(row, { ...values, reason: values.status === 'held' ? (holdFor ?? null) : null })
    },

    async create({ sender, letter, source, keyed }, plan) {
      await requireSendable(sender, letter)
      const { heading, writing, attachments } = letter
      let end = 0
      const files = attachments.map(({ filename, contentType, content: { length: size } }) => {
        end += size
        return { filename, contentType, start: end - size, size }
      })
      const content = await contents.stage(
        Buffer.concat(attachments.map((file) => file.content)),
        new Uint8Array(),
      )
      return db.transaction(async () => {
        const [, late] = await Promise.all([
          db.lock(`sender:${sender.id}`),
          replay(context, sender.id, keyed),
        ])
        if (late) return late
        await contents.commit(content)
        const row = await store.insert({
          ...plan,
          ...keyed,
          id: newSendId(),
          identityId: sender.id,
          messageId: newMessageId(heading.from),
          contentId: content.contentId,
          updatedAt: now(),
          heading,
          writing,
          files,
          source,
        })
        await schedule(row)
        return toResult(row)
      })
    },
  }
}
