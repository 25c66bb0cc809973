// How much worse each figure is with ten times the mail.
import { bigInboxOf } from './big-inbox.ts'
import { SCENARIO_NAMES } from './black-box.mjs'
import { advantage, type Figures, type Measure, measureEach } from './comparison.ts'
import { show, type Table } from './markdown.ts'
import { blackBox } from './standard.ts'
import { type Options, type Suite, scaled } from './suite.ts'

const TARGET_PERCENT = 25
const BIG_INBOX = 'big-inbox'
const SEEDING = ['ingest', 'recall']

/** By the time or memory that the same work takes, so half the rate is 100% worse. */
function worseBy(name: string, before: Figures, after?: Figures): string {
  const ratio = advantage(name, before, after)
  if (!ratio) return ''
  const percent = Math.round((ratio - 1) * 100)
  return percent > TARGET_PERCENT ? `**${percent}%**` : `${percent}%`
}

/** The process that seeded the mail still holds all of it, which slows its own requests, so another times the rest. */
function seededApart(options: Options, messages: number): Measure {
  const rest = (options.only ?? SCENARIO_NAMES).filter((name) => !SEEDING.includes(name))
  return async (target, figures) => {
    await blackBox({ ...options, only: SEEDING }, messages)(target, figures)
    if (rest.length > 0) await blackBox({ ...options, only: rest }, 1)(target, figures)
  }
}

async function grow(title: string, options: Options, at: (messages: number) => Measure): Promise<Table> {
  const few = scaled(options, 10_000, 100)
  const before = await measureEach(options, at(few))
  const after = await measureEach(options, at(few * 10))
  const rows = [...before.byTarget].flatMap(([target, figures]) =>
    Object.entries(figures).map(([name, value]) => ({
      Server: target,
      Figure: name,
      [`${show(few)} messages`]: value,
      [`${show(few * 10)} messages`]: after.byTarget.get(target)?.[name],
      [`Worse by (target: ${TARGET_PERCENT}%)`]: worseBy(name, figures, after.byTarget.get(target)),
    })),
  )
  return { title, rows, failures: [...before.failures, ...after.failures] }
}

export const growth: Suite = async (given) => {
  const only = given.only?.filter((name) => name !== BIG_INBOX)
  const options = { ...given, only, mailpit: false, blackBox: { timeout: '3600', ...given.blackBox } }
  const tables: Table[] = []
  if (only?.length !== 0)
    tables.push(await grow('Growth: the standard scenarios', options, (count) => seededApart(options, count)))
  if (given.only?.includes(BIG_INBOX) ?? true)
    tables.push(await grow('Growth: one inbox', options, (count) => bigInboxOf(options, count)))
  return tables
}
