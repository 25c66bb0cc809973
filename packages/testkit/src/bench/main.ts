// Runs the black-box benchmark on each database and on Mailpit, one after another, and prints the ratios.
// Arguments go on to the benchmark: npm run bench -- --messages 10000 --only list,read
import { fileURLToPath } from 'node:url'
import { run } from '../peers/daemon.ts'
import { installed } from '../peers/installed.ts'
import { engines } from '../storage.ts'
import { startMailpit, startOurs, type Target } from './targets.ts'

const BLACK_BOX = fileURLToPath(new URL('./black-box.mjs', import.meta.url))
const SHOWN = /(PerSec|p50Ms|p99Ms|percent|woken|failed|firstFailure)$/

type Figures = Map<string, number | string>

function flatten(results: object, prefix = ''): Array<[string, number | string]> {
  return Object.entries(results).flatMap(([name, value]) =>
    value && typeof value === 'object' ? flatten(value, `${prefix}${name}.`) : [[prefix + name, value]],
  )
}

async function measure(name: string, start: () => Promise<Target>): Promise<Figures> {
  console.error(`Measuring ${name}…`)
  await using target = await start()
  const args = [BLACK_BOX, ...target.args, '--domain', 'agents.test', '--json', ...process.argv.slice(2)]
  const { stdout } = await run(process.execPath, args).catch((failed: { stdout: string; stderr: string }) => {
    process.exitCode = 1
    if (!failed.stdout) throw new Error(failed.stderr)
    return failed
  })
  return new Map(flatten(JSON.parse(stdout).results).filter(([figure]) => SHOWN.test(figure)))
}

/** Above 1 is better than the peer. */
function withRatio(
  figure: string,
  ours: number | string | undefined,
  peer: number | string | undefined,
): string {
  if (typeof ours !== 'number' || typeof peer !== 'number') return String(ours ?? '')
  return `${ours} (${(figure.endsWith('Ms') ? peer / ours : ours / peer).toFixed(1)}x)`
}

const ours = new Map<string, Figures>()
for (const engine of engines()) ours.set(engine.name, await measure(engine.name, () => startOurs(engine)))
const peer: Figures = installed('mailpit') ? await measure('Mailpit', startMailpit) : new Map()

const names = new Set([...ours.values(), peer].flatMap((figures) => [...figures.keys()]))
const rows = [...names].map((figure) => {
  const cells = [...ours].map(([name, figures]) => [
    name,
    withRatio(figure, figures.get(figure), peer.get(figure)),
  ])
  return [figure, { ...Object.fromEntries(cells), Mailpit: peer.get(figure) ?? '' }]
})
console.table(Object.fromEntries(rows))
