import type { ParsedMail } from '@openagentemail/mime'
import * as v from 'valibot'
import { STAMP_HEADER } from '../messages/stamp.ts'
import { approvalExpiry, digestOf } from '../tasks/approvals.ts'
import { isFinal, type Step } from '../tasks/step.ts'
import type { Lease, StoredApproval } from '../tasks/tables.ts'
import { parseJson, type Stamped } from './task-stamp.ts'

/** No token has this hash. 0.x's are not known, so its lease keeps other workers off until it runs out. */
const UNKNOWN_TOKEN = 'imported'
const LEASE_EVENTS = ['claim', 'renew', 'release', 'expired'] as const
const ALTERED = 'The mail was changed after it was stamped.'
const REPEATED = 'It repeats an earlier mail’s stamp, and nothing proves that it is no replay.'
const IMPOSSIBLE = 'The task could not have taken this step then.'

const snapshotShape = v.object({
  action: v.looseObject({ type: v.string(), name: v.string(), arguments: v.unknown() }),
  expiresAt: v.string(),
})

export interface TaskMail {
  uid: number
  stamped: Stamped
  mail: ParsedMail
  /** Its X-OA-Mail-Stamp verifies, which does cover the subject, date and body. */
  sealed: boolean
  date: Date
}

function headerOf({ mail }: TaskMail, name: string): string | undefined {
  return mail.headers.find((header) => header.name === name.toLowerCase())?.value.trim()
}

/** Takes the named JSON block off the end of a body. */
function split({ mail }: TaskMail, name: string): { body: string; json?: unknown } {
  const text = (mail.plainPart ?? mail.text).replaceAll('\r\n', '\n').replaceAll('\0', '\ufffd').trimEnd()
  const marker = `<!-- openagent.email ${name} -->\n`
  const at = `\n${text}`.lastIndexOf(`\n${marker}`)
  const lines = text
    .slice(at + marker.length)
    .trim()
    .split('\n')
  const isBlock = at >= 0 && /^`{3,}json$/.test(lines[0] ?? '') && /^`{3,}$/.test(lines.at(-1) ?? '')
  const json = isBlock ? parseJson(lines.slice(1, -1).join('\n')) : undefined
  return json === undefined ? { body: text } : { body: text.slice(0, at).trimEnd(), json }
}

function timeOf(value: unknown): Date | undefined {
  const time = new Date(value as string)
  return value && time.getTime() > 0 ? time : undefined
}

/** One task, as its mails tell it in the order that they reached the mailbox. */
export class History {
  readonly events: Array<{ source: TaskMail; step: Step }> = []
  approval: StoredApproval | null = null
  lease: Lease | null = null
  readonly #seen = new Set<string>()
  readonly #taken = new Set<string>()
  readonly #seals = new Set<string | undefined>()

  /** Gives the reason, if the mail is refused. */
  add(source: TaskMail): string | undefined {
    const { stamp } = source.stamped
    const seal = headerOf(source, STAMP_HEADER)
    const wasSeen = this.#seen.has(stamp)
    this.#seen.add(stamp)
    if (seal !== undefined && !source.sealed) return ALTERED
    // Nobody can hold a stamp before its first mail. Later ones may be copies with another body.
    if (wasSeen && !source.sealed) return REPEATED
    if (this.#taken.has(stamp) && !this.#isNewText(source, seal)) return REPEATED
    const step = this.events.length === 0 ? this.#open(source) : this.#advance(source)
    if (typeof step === 'string') return step
    this.events.push({ source, step })
    this.#taken.add(stamp)
    this.#seals.add(seal)
    if (isFinal(step.state)) this.lease = null
    return undefined
  }

  #isNewText({ stamped, mail, date }: TaskMail, seal: string | undefined): boolean {
    const last = this.events.at(-1)?.source
    const mayRecur = stamped.kind === 'state' || stamped.kind === 'reminder'
    const isInTurn = last !== undefined && date >= last.date && mail.subject === last.mail.subject
    return mayRecur && !this.#seals.has(seal) && isInTurn
  }

  #open(source: TaskMail): Step | string {
    const { kind, state, field } = source.stamped
    if (kind === 'state' && state === 'submitted')
      return { byRecipient: false, state, body: split(source, 'task result').body }
    if (kind !== 'approval' || state !== 'input-required') return 'The first mail of its task is missing.'
    const { body, json } = split(source, 'approval snapshot')
    if (!v.is(snapshotShape, json)) return ALTERED
    const digest = digestOf(json.action)
    const expiresAt = timeOf(field('expiresAt') ?? json.expiresAt)?.toISOString()
    if (digest !== field('digest') || !expiresAt) return ALTERED
    this.approval = { action: json.action, expiresAt, digest }
    return { byRecipient: false, state, body, approval: 'request' }
  }

  #advance(source: TaskMail): Step | string {
    const [first, last] = [this.events[0]?.source.stamped, this.events.at(-1)?.step]
    const { kind, state, from, to, parentId } = source.stamped
    const byRecipient = from === first?.to && to === first.from
    const isBetweenParties = byRecipient || (from === first?.from && to === first.to)
    if (!last || isFinal(last.state) || !isBetweenParties || parentId) return IMPOSSIBLE
    const { body, json } = split(source, 'task result')
    const step = { byRecipient, state, body }
    if (kind === 'reminder')
      return { ...step, state: last.state, reminderKey: headerOf(source, 'x-oa-task-idempotency-key') ?? '' }
    if ((kind === 'approval') !== (this.approval !== null)) return IMPOSSIBLE
    if (this.approval) return this.#decide(source, step, this.approval)
    if (kind === 'lease') return this.#moveLease(source, { ...step, state: last.state })
    return { ...step, result: json === undefined ? null : JSON.stringify(json) }
  }

  /** The result is written anew from what is stamped, as programs act on it. */
  #decide(source: TaskMail, step: Step, approval: StoredApproval): Step | string {
    const { field, from: reviewer } = source.stamped
    const { digest } = approval
    if (field('digest') !== digest) return ALTERED
    if (step.state === 'failed') return { ...approvalExpiry(approval), ...step }
    const decision = field('decision')
    if (step.state !== 'completed' || !step.byRecipient) return IMPOSSIBLE
    if (decision !== 'approved' && decision !== 'rejected') return ALTERED
    const told = Object(split(source, 'task result').json)
    if ((told.decision ?? decision) !== decision) return ALTERED
    const decidedAt = timeOf(field('decidedAt') ?? told.decidedAt) ?? source.date
    return { ...step, approval: decision, result: JSON.stringify({ decision, digest, reviewer, decidedAt }) }
  }

  #moveLease({ stamped: { field }, date }: TaskMail, step: Step): Step | string {
    const event = LEASE_EVENTS.find((known) => known === field('event'))
    const until = timeOf(field('claimedUntil'))?.getTime()
    if (event === 'claim') {
      const claimedAt = date.getTime()
      const { firstClaimedAt = claimedAt, generation = 0 } = this.lease ?? {}
      const lease = { firstClaimedAt, claimedAt, until: until ?? claimedAt, tokenHash: UNKNOWN_TOKEN }
      this.lease = { ...lease, generation: Math.max(generation + 1, Number(field('generation')) || 0) }
      return { ...step, state: 'working', lease: event }
    }
    if (!event || !this.lease) return IMPOSSIBLE
    const isCurrent = Number(field('generation') ?? this.lease.generation) === this.lease.generation
    if (isCurrent && event === 'renew') this.lease.until = Math.max(this.lease.until, until ?? 0)
    else if (isCurrent) this.lease.tokenHash = null
    return { ...step, lease: event }
  }
}
