import type { SharedRecord } from '@openagentemail/policy'
import { ApiError, type HeldAccountMail } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { jsonFile } from '../../config/json-file.ts'
import type { Context, Output } from '../../context.ts'

const KEPT_MS = 30 * 86_400_000

export interface Held extends HeldAccountMail {
  /** Once it has been sent. */
  result?: Output<'sendAccountMessage'>
}

/** What is held, kept where no client can write: a flag or a header in the mailbox could be forged. */
export interface Ledger {
  all(): Promise<Held[]>
  get(id: string): Promise<Held>
  /** Gives the entry that stands for this mail, which is an earlier one if that is still open. */
  add(held: Held): Promise<Held>
  /**
   * Changes an entry only if its status and draft are still as in `seen`, so of two decisions that cross, on any
   * replicas, one gets undefined. `approved` are addresses that are no longer new to its client, in its account.
   */
  update(seen: Held, changes: Partial<Held>, approved?: string[]): Promise<Held | undefined>
  approvedFor(who: Pick<Held, 'client' | 'account'>): Promise<string[]>
}

const document = v.object({
  version: v.literal(1),
  mail: v.array(v.custom<Held>((held) => v.is(v.object({ id: v.string(), status: v.string() }), held))),
  approved: v.record(v.string(), v.array(v.string())),
})
type Document = v.InferOutput<typeof document>

export function unknownHeld(id: string): ApiError {
  return new ApiError(
    'not_found',
    `No held mail has the id ${JSON.stringify(id)}. Outcomes are kept for 30 days.`,
  )
}

export function isOpen({ status }: Held): boolean {
  return status === 'held' || status === 'sending'
}

/** Whichever client asked, and wherever the draft has been meanwhile. Once approved, that very draft has had its turn. */
export function standingFor(
  all: Held[],
  { account, messageId, uid }: Pick<Held, 'account' | 'messageId' | 'uid'>,
): Held | undefined {
  const stands = (held: Held): boolean => isOpen(held) || (held.status === 'sent' && held.uid === uid)
  return all.find((held) => stands(held) && held.account === account && held.messageId === messageId)
}

/** The database starts from what the file holds, if there is one. */
function recordOf({ settings, records }: Context): SharedRecord<Document> {
  const file = jsonFile(settings.HELD_MAIL_FILE, document)
  const blank = (): Document => ({ version: 1, mail: [], approved: {} })
  const inFile = (): Document => file.read() ?? blank()
  if (records) return records('held-mail', inFile)
  return {
    read: async () => inFile(),
    edit: (change) => file.edit(blank(), (written) => Object.assign(written, change(written))),
  }
}

export function openLedger(context: Context): Ledger {
  const record = recordOf(context)
  const keyOf = ({ client, account }: Pick<Held, 'client' | 'account'>): string => `${account} ${client}`
  const all = async (): Promise<Held[]> => (await record.read()).mail

  return {
    all,
    async get(id) {
      const held = (await all()).find((other) => other.id === id)
      if (!held) throw unknownHeld(id)
      return held
    },
    async add(held) {
      const oldest = new Date(context.now().getTime() - KEPT_MS).toISOString()
      const { mail } = await record.edit((before) => {
        if (standingFor(before.mail, held)) return before
        const kept = before.mail.filter(({ status, heldAt }) => status === 'held' || heldAt > oldest)
        return { ...before, mail: [...kept, held] }
      })
      return standingFor(mail, held) ?? held
    },
    async update(seen, changes, approved) {
      const changed = { ...seen, ...changes }
      const key = keyOf(seen)
      const { mail } = await record.edit((before) => {
        const index = before.mail.findIndex(
          ({ id, status, uid }) => id === seen.id && status === seen.status && uid === seen.uid,
        )
        if (index < 0) return before
        const known = approved && { [key]: [...new Set([...(before.approved[key] ?? []), ...approved])] }
        return {
          ...before,
          mail: before.mail.map((held, at) => (at === index ? changed : held)),
          approved: { ...before.approved, ...known },
        }
      })
      return mail.includes(changed) ? changed : undefined
    },
    approvedFor: async (who) => (await record.read()).approved[keyOf(who)] ?? [],
  }
}
