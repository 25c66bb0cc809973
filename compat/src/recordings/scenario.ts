import { setTimeout as sleep } from 'node:timers/promises'
import type { Connection } from '../clients.ts'
import { type Observed, observe } from '../compare/shapes.ts'

export type Need = 'caldav' | 'smtp-refuses-unknown'

export interface ScenarioAccount {
  id: string
  login: string
  caldav: boolean
}

export interface SeedMessage {
  ref: string
  account: string
  mailbox: string
  flags: string[]
  internalDate: string
  lines: string[]
}

export interface SeedCalendar {
  ref: string
  account: string
  displayName: string
  description?: string
  objects: Array<{ file: string; lines: string[] }>
}

export interface Step {
  id: string
  tool: string
  args: object
  pin?: string[]
  capture?: Record<string, string>
  retryUntilCount?: number
  needs?: Need[]
}

export interface Scenario {
  env: Record<string, string>
  accounts: ScenarioAccount[]
  seed: { folders: Record<string, string[]>; messages: SeedMessage[]; calendars: SeedCalendar[] }
  steps: Step[]
}

export interface StepOutput extends Observed {
  id: string
  tool: string
  isError: boolean
}

/** What `{{uid:name}}` and `{{calendar:name}}` stand for, by the text between the braces. */
export type Placeholders = Map<string, number | string>

interface Page {
  count?: number
  messages?: Array<{ uid: number; subject: string | null }>
}

const DELIVERY_MS = 5000

/** `text` is the answer as it came, to explain a failure with. */
export async function playStep(
  client: Connection,
  step: Step,
  placeholders: Placeholders,
): Promise<{ output: StepOutput; text: string }> {
  const { id, tool, retryUntilCount = 0 } = step
  const args = fillIn(step.args, placeholders)
  const deadline = Date.now() + DELIVERY_MS
  for (;;) {
    const { isError, text } = await client.call(tool, args)
    if (isError) return { output: { id, tool, isError }, text }
    const result: Page = JSON.parse(text)
    if ((result.count ?? 0) >= retryUntilCount || Date.now() > deadline) {
      capture(step, result, placeholders)
      return { output: { id, tool, isError, ...observe(result, step.pin) }, text }
    }
    await sleep(100)
  }
}

function capture(step: Step, { messages }: Page, placeholders: Placeholders): void {
  for (const [name, subject] of Object.entries(step.capture ?? {})) {
    const message = messages?.find((candidate) => candidate.subject === subject)
    if (!message) throw new Error(`No message has the subject "${subject}".`)
    placeholders.set(`uid:${name}`, message.uid)
  }
}

function fillIn(args: object, placeholders: Placeholders): Record<string, unknown> {
  return JSON.parse(JSON.stringify(args), (_key, value: unknown) => {
    const [, name, rest] = (typeof value === 'string' && /^\{\{(.+?)\}\}(.*)$/.exec(value)) || []
    if (name === undefined) return value
    const meant = placeholders.get(name)
    if (meant === undefined) throw new Error(`Neither the seed nor an earlier step gave {{${name}}}.`)
    return rest ? `${meant}${rest}` : meant
  })
}
