import { setTimeout as sleep } from 'node:timers/promises'
import type { Env } from '../../program.ts'
import type { Engine } from '../../storage.ts'
import { type Finding, finding, type Plan } from '../part.ts'
import { type Random, seeded } from '../random.ts'
import { Clients } from './clients.ts'
import { readHoldings } from './holdings.ts'
import { audit, type Holdings, type Ledger } from './ledger.ts'
import { onStage, type Stage } from './stage.ts'

const PATIENCE_MS = 120_000
const WRITES_OF_EACH_KIND = 3

export interface Scene extends Stage {
  ledger: Ledger
  random: Random
  /** Resolves when a mail, both kinds of send and a task change have each been acknowledged anew. */
  working(): Promise<void>
}

export interface Scenario {
  name: string
  env?: Env
  cause(scene: Scene): Promise<void>
}

export async function until(what: string, holds: () => boolean): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !holds(); await sleep(10))
    if (Date.now() > deadline) throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`)
}

function progress({ mail, localSends, relayedSends, taskChanges }: Ledger): number[] {
  return [mail.size, localSends.size, relayedSends.size, taskChanges.length]
}

/** Jobs that a fault cut short run again when their leases end, so the audit is repeated for a while. */
async function settle(stage: Stage, ledger: Ledger): Promise<{ holdings: Holdings; problems: string[] }> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(1000)) {
    const holdings = await readHoldings(stage, ledger)
    const problems = audit(ledger, holdings)
    const isFinal = problems.length === new Set(ledger.wrongAnswers).size
    if (isFinal || Date.now() > deadline) return { holdings, problems }
  }
}

function errorsLogged({ server }: Stage): Set<string> {
  const lines = server.program.stderr.split('\n').filter((line) => line.includes('"err"'))
  return new Set(
    lines.map((line) => JSON.parse(line)).map(({ msg, err }) => `Logged: ${msg} ${err.code} ${err.message}`),
  )
}

function figuresOf(ledger: Ledger, { sends, relayed, webhookEvents }: Holdings): string {
  const unknown = sends.filter(({ status }) => status === 'unknown')
  const neverLeft = unknown.filter(({ name }) => !relayed.includes(name))
  return [
    `${ledger.mail.size} mails`,
    `${sends.length} sends (${unknown.length} unknown, ${neverLeft.length} of them not at the relay)`,
    `${ledger.taskChanges.length} task changes`,
    `${new Set(webhookEvents.map(({ id }) => id)).size} events`,
    `${ledger.retries} retries`,
  ].join(', ')
}

export function underLoad(plan: Plan, engine: Engine, { name, env = {}, cause }: Scenario): Promise<Finding> {
  const seed = `${plan.seed} ${name}`
  return finding(`${name}, ${engine.name}`, () =>
    onStage(engine, env, async (stage) => {
      using clients = new Clients(stage, seed)
      const { ledger } = clients
      const working = (): Promise<void> => {
        const before = progress(ledger)
        return until('every kind of write to be acknowledged', () =>
          progress(ledger).every((count, kind) => count >= Number(before[kind]) + WRITES_OF_EACH_KIND),
        )
      }
      await working()
      await cause({ ...stage, ledger, working, random: seeded(seed) })
      await working()
      await until('the last writes to be acknowledged', () => clients.finishWriting())
      const { holdings, problems } = await settle(stage, ledger)
      if (problems.length > 0) problems.push(...errorsLogged(stage))
      return { figures: figuresOf(ledger, holdings), problems }
    }),
  )
}
