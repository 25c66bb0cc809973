import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Tool } from '../compare/schemas.ts'
import type { HttpRecording } from './http.ts'
import type { Scenario, StepOutput } from './scenario.ts'

export const BASELINES: string = fileURLToPath(new URL('../../baseline', import.meta.url))
export const FIXTURES: string = fileURLToPath(new URL('../../fixtures', import.meta.url))

/** The release that the contract is about. New baselines replay its requests. */
export const UPSTREAM: string = join(BASELINES, 'v0.2.1')

export interface Baseline {
  toolsList: { tools: Tool[] }
  scenario: Scenario
  outputs: { format: 1; recordedFrom: string; steps: StepOutput[] }
  http: HttpRecording
}

const FILES = {
  toolsList: 'tools-list.json',
  scenario: 'scenario.json',
  outputs: 'outputs.json',
  http: 'http.json',
} satisfies Record<keyof Baseline, string>

export function readJson<Content>(...path: string[]): Content {
  return JSON.parse(readFileSync(join(...path), 'utf8'))
}

export function baselineNames(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true })
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}

export function readBaseline(folder: string): Baseline {
  return {
    toolsList: readJson(folder, FILES.toolsList),
    scenario: readJson(folder, FILES.scenario),
    outputs: readJson(folder, FILES.outputs),
    http: readJson(folder, FILES.http),
  }
}

export function writeBaseline(folder: string, baseline: Baseline): void {
  mkdirSync(folder, { recursive: true })
  for (const [part, file] of Object.entries(FILES)) {
    writeFileSync(join(folder, file), `${JSON.stringify(baseline[part as keyof Baseline], null, 2)}\n`)
  }
}
