// npm run faults -- [--short] [--seed N] [--only kill,disk] [--fuzz-cases N]. docs/faults.md has the method.
import { parseArgs } from 'node:util'
import { fuzzParsers } from './fuzz/parsers.ts'
import { fuzzRequests } from './fuzz/requests.ts'
import { diskFull, hangingPeers, kills, postgresRestarts, slowClients } from './load/scenarios.ts'
import type { Finding, Part } from './part.ts'
import { churn } from './resources/churn.ts'
import { growth } from './resources/growth.ts'
import { limits } from './resources/limits.ts'

const PARTS = new Map<string, Part>([
  ['kill', kills],
  ['postgres', postgresRestarts],
  ['disk', diskFull],
  ['hang', hangingPeers],
  ['clients', slowClients],
  ['limits', limits],
  ['growth', growth],
  ['churn', churn],
  ['parsers', fuzzParsers],
  ['requests', fuzzRequests],
])

function refuse(problem: string): never {
  console.error(problem)
  process.exit(2)
}

function wholeNumber(option: string, text: string): number {
  return /^\d+$/.test(text) ? Number(text) : refuse(`--${option} must be a whole number.`)
}

const { values } = parseArgs({
  options: {
    short: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    'fuzz-cases': { type: 'string' },
  },
})
const plan = {
  short: values.short,
  seed: wholeNumber('seed', values.seed),
  fuzzCases: wholeNumber('fuzz-cases', values['fuzz-cases'] ?? (values.short ? '300' : '2000')),
}
const names = [...PARTS.keys()]
const chosen = (values.only?.split(',') ?? names).map(
  (name) => PARTS.get(name) ?? refuse(`--only takes a comma list of: ${names.join(', ')}.`),
)
// Servers and mounts are cleared away on exit, which a signal alone would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const findings: Finding[] = []
for (const part of chosen) findings.push(...(await part(plan)))

console.log('\n| Check | Result | Figures |\n| --- | --- | --- |')
for (const { name, problems, figures } of findings)
  console.log(`| ${name} | ${problems.length > 0 ? `FAILED (${problems.length})` : 'Passed'} | ${figures} |`)
console.log(`\nSeed ${plan.seed}, ${plan.short ? 'short' : 'full'} form, ${Math.round(process.uptime())} s.`)
process.exit(findings.some(({ problems }) => problems.length > 0) ? 1 : 0)
