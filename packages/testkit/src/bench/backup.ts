// Times backup, export and restore on each database, and the slowest read and delivery meanwhile.
// From packages/testkit: node --import ../core/test/load-typescript.mjs src/bench/backup.ts [mails] [KB each]
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Env, launch } from '../program.ts'
import { startServer } from '../server.ts'
import { type Engine, emptyFolder, engines } from '../storage.ts'
import { NO_RATE_LIMITS } from './targets.ts'

const MAILS = Number(process.argv[2] ?? 10_000)
const KILOBYTES = Number(process.argv[3] ?? 20)
const LANES = 8
const PAUSE_MS = 20

/** The process's most memory so far, where Linux tells it. */
function peakMegabytes(pid: number | undefined): number {
  try {
    return (
      Math.round(Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024) ||
      0
    )
  } catch {
    return 0
  }
}

/** Runs a command, and each probe over and over until it ends. */
async function timed(
  env: Env,
  args: string[],
  probes: Record<string, () => Promise<unknown>>,
): Promise<object> {
  const started = performance.now()
  const program = launch(env, args)
  const row: Record<string, number> = {}
  const keepHighest = async (column: string, sample: () => Promise<number>): Promise<void> => {
    for (; program.child.exitCode === null && !program.child.signalCode; await sleep(PAUSE_MS))
      row[column] = Math.max(row[column] ?? 0, Math.round(await sample()))
  }
  await Promise.all([
    keepHighest('command, peak MB', async () => peakMegabytes(program.child.pid)),
    ...Object.entries(probes).map(([name, probe]) =>
      keepHighest(`slowest ${name}, ms`, async () => {
        const asked = performance.now()
        await probe()
        return performance.now() - asked
      }),
    ),
  ])
  if ((await program.exited) !== 0) throw new Error(program.stderr)
  const megabytes = Math.round(fs.statSync(args.at(-1) as string).size / 1e6)
  return { seconds: Number(((performance.now() - started) / 1000).toFixed(1)), 'file, MB': megabytes, ...row }
}

async function measure(engine: Engine): Promise<void> {
  await using server = await startServer({ engine, env: NO_RATE_LIMITS })
  await using files = await emptyFolder()
  const [{ address, client }, other] = [await server.identity(), await server.identity()]
  await Promise.all(
    Array.from({ length: LANES }, async (_, lane) => {
      for (let n = lane; n < MAILS; n += LANES)
        await server.deliver(address, {
          attachment: { filename: 'a.bin', content: randomBytes(KILOBYTES * 730) },
        })
    }),
  )
  const archive = path.join(files.settings.DATA_DIR, 'archive')
  const probes = {
    read: () => client.listMessages({ address }),
    delivery: () => server.deliver(other.address),
  }
  const serverBefore = peakMegabytes(server.program.child.pid)
  const backup = await timed(server.env, ['backup', archive], probes)
  const exported = await timed(server.env, ['export', address, `${archive}.mbox`], probes)
  const serverAfter = peakMegabytes(server.program.child.pid)
  await server.stop()
  await using target = await engine.create()
  const restore = await timed(target.settings, ['restore', archive], {})
  console.log(
    `${engine.name}, ${MAILS} mails of ${KILOBYTES} KB. Server’s peak: ${serverBefore} MB before, ${serverAfter} MB after.`,
  )
  console.table({ backup, export: exported, restore })
}

for (const engine of engines()) await measure(engine)
