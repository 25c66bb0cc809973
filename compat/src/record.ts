// npm run compat:baseline
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { connect } from './clients.ts'
import type { Tool } from './compare/schemas.ts'
import { startPeers } from './peers/peers.ts'
import {
  BASELINES,
  type Baseline,
  readBaseline,
  readJson,
  UPSTREAM,
  writeBaseline,
} from './recordings/baseline.ts'
import { type HttpCase, playCase } from './recordings/http.ts'
import { playStep, type Scenario, type StepOutput } from './recordings/scenario.ts'
import { buildRef, type Source, useRunningServer } from './recordings/sources.ts'
import { explain } from './report.ts'

const USAGE = `Usage: npm run compat:baseline -- REF
       AUTH_TOKEN=… npm run compat:baseline -- NAME --url URL
Options: --scenario FILE, --baselines FOLDER`

async function record(source: Source, scenario: Scenario): Promise<Baseline> {
  // Never a given mail server: it might leave steps out.
  await using peers = await startPeers({})
  await using server = await source.deploy(peers, scenario)
  await using client = await connect(server)
  const steps: StepOutput[] = []
  for (const step of scenario.steps) {
    const { output } = await playStep(client, step, server.placeholders).catch((cause: unknown) => {
      throw new Error(`The step ${step.id} broke`, { cause })
    })
    steps.push(output)
  }
  const { http } = readBaseline(UPSTREAM)
  const cases: HttpCase[] = []
  for (const known of http.cases)
    cases.push({ ...known, response: (await playCase(server, http, known)).response })

  const recordedFrom = source.description
  return {
    toolsList: { tools: withoutWording(client.tools) },
    scenario,
    outputs: { format: 1, recordedFrom, steps },
    http: { ...http, recordedFrom, cases },
  }
}

/** A parameter named `description` stays, as its value is a schema. */
function withoutWording(tools: Tool[]): Tool[] {
  return JSON.parse(JSON.stringify(tools), (key, value: unknown) =>
    ['description', 'title'].includes(key) && typeof value === 'string' ? undefined : value,
  )
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      url: { type: 'string' },
      scenario: { type: 'string', default: join(UPSTREAM, 'scenario.json') },
      baselines: { type: 'string', default: BASELINES },
    },
  })
  const [name] = positionals
  const token = process.env.AUTH_TOKEN ?? ''
  if (!name || positionals.length > 1 || (values.url && !token)) throw new Error(USAGE)
  const folder = join(values.baselines, name.replace(/[^\w.-]/g, '-'))
  if (existsSync(folder))
    throw new Error(`${folder} exists. To record it anew, delete it first and review the diff.`)
  const scenario = readJson<Scenario>(values.scenario)

  await using source = await (values.url
    ? useRunningServer({ url: new URL(values.url).origin, token })
    : buildRef(name))
  const baseline = await record(source, scenario)
  writeBaseline(folder, baseline)
  const { toolsList, outputs, http } = baseline
  console.log(
    `Recorded ${toolsList.tools.length} tools, ${outputs.steps.length} steps and ${http.cases.length} HTTP cases in ${folder}`,
  )
}

await main().catch((error: unknown) => {
  console.error(explain(error))
  process.exitCode = 1
})
