// How much worse each figure is with ten times the mail.
import { fillInbox } from './big-inbox.ts'
import { SCENARIO_NAMES } from './black-box.mjs'
import { advantage, type Figures, type Measure, measureEach } from './comparison.ts'
import { show, type Table } from './markdown.ts'
import { blackBox } from './standard.ts'
import { type Options, type Suite, scaled } from './suite.ts'
import { startOurs } from './targets.ts'
import { mediansInTurn, type Sample } from './timing.ts'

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

function rowsOf(server: string, few: number, before: Figures, after?: Figures): Table['rows'] {
  return Object.entries(before).map(([name, value]) => ({
    Server: server,
    Figure: name,
    [`${show(few)} messages`]: value,
    [`${show(few * 10)} messages`]: after?.[name],
    [`Worse by (target: ${TARGET_PERCENT}%)`]: worseBy(name, before, after),
  }))
}

async function growStandard(options: Options, few: number): Promise<Table> {
  const before = await measureEach(options, seededApart(options, few))
  const after = await measureEach(options, seededApart(options, few * 10))
  return {
    title: 'Growth: the standard scenarios',
    rows: [...before.byTarget].flatMap(([name, figures]) =>
      rowsOf(name, few, figures, after.byTarget.get(name)),
    ),
    failures: [...before.failures, ...after.failures],
  }
}

/** Two servers are timed in turn, because a machine's speed drifts by more than the target within minutes. */
async function growOneInbox(options: Options, few: number): Promise<Table> {
  const limits = { count: scaled(options, 1000, 3), seconds: 10 }
  const rows: Table['rows'] = []
  const failures: string[] = []
  for (const engine of options.engines) {
    const before: Figures = {}
    const after = await measureEach({ ...options, engines: [engine] }, async (large, figures) => {
      await using small = await startOurs(engine)
      const ofSmall = await fillInbox(small, few, before)
      const ofLarge = await fillInbox(large, few * 10, figures)
      for (const [name, sample] of Object.entries(ofSmall))
        [before[name], figures[name]] = await mediansInTurn(limits, [sample, ofLarge[name] as Sample])
      before['peak memory, MB'] = small.megabytes('VmHWM')
    })
    rows.push(...rowsOf(engine.name, few, before, after.byTarget.get(engine.name)))
    failures.push(...after.failures)
  }
  return { title: 'Growth: one inbox', rows, failures }
}

export const growth: Suite = async (given) => {
  const only = given.only?.filter((name) => name !== BIG_INBOX)
  const options = { ...given, only, mailpit: false, blackBox: { timeout: '3600', ...given.blackBox } }
  const few = scaled(options, 10_000, 100)
  const tables: Table[] = []
  if (only?.length !== 0) tables.push(await growStandard(options, few))
  if (given.only?.includes(BIG_INBOX) ?? true) tables.push(await growOneInbox(options, few))
  return tables
}
