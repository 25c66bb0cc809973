import { ApiError, type HeldAccountMail } from '@openagentemail/tool-schema'
import pLimit, { type LimitFunction } from 'p-limit'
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
  all(): Held[]
  get(id: string): Held
  add(held: Held): void
  /** `approved` are addresses that are no longer new to its client, in its account. */
  update(id: string, changes: Partial<Held>, approved?: string[]): Held
  approvedFor(who: Pick<Held, 'client' | 'account'>): string[]
  inTurn: LimitFunction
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

export function openLedger({ settings, now }: Context): Ledger {
  const file = jsonFile(settings.HELD_MAIL_FILE, document)
  const edit = (change: (written: Document) => void): void =>
    file.edit({ version: 1, mail: [], approved: {} }, change)
  const keyOf = ({ client, account }: Pick<Held, 'client' | 'account'>): string => `${account} ${client}`
  const all = (): Held[] => file.read()?.mail ?? []

  function get(id: string): Held {
    const held = all().find((other) => other.id === id)
    if (!held) throw unknownHeld(id)
    return held
  }

  return {
    all,
    get,
    add(held) {
      const oldest = new Date(now().getTime() - KEPT_MS).toISOString()
      edit((written) => {
        written.mail = [
          ...written.mail.filter(({ status, heldAt }) => status === 'held' || heldAt > oldest),
          held,
        ]
      })
    },
    update(id, changes, approved) {
      const held = { ...get(id), ...changes }
      edit((written) => {
        written.mail = written.mail.map((other) => (other.id === id ? held : other))
        if (approved)
          written.approved[keyOf(held)] = [
            ...new Set([...(written.approved[keyOf(held)] ?? []), ...approved]),
          ]
      })
      return held
    },
    approvedFor: (who) => file.read()?.approved[keyOf(who)] ?? [],
    inTurn: pLimit(1),
  }
}
