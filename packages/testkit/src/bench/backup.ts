// Times backup, export and restore on each database, and the slowest read and delivery meanwhile.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { rawMail } from '../mail.ts'
import { HOST } from '../peers/daemon.ts'
import { type Env, launch } from '../program.ts'
import { startServer } from '../server.ts'
import { type Engine, emptyFolder } from '../storage.ts'
import { deliverAll, smallMail } from './delivery.ts'
import type { Table } from './markdown.ts'
import { megabytes } from './memory.ts'
import { type Options, onEachEngine, type Suite, scaled } from './suite.ts'
import { NO_RATE_LIMITS } from './targets.ts'
import { perSecond, timed } from './timing.ts'

const MAILS = 10_000
// About 20 KB as base64.
const ATTACHMENT_BYTES = 14_600
const PAUSE_MS = 100

type Probes = Record<string, () => Promise<number | undefined>>

/** Runs a command, and gives its time and the highest that each probe read meanwhile. */
async function watched(env: Env, args: string[], probes: Probes = {}): Promise<Record<string, number>> {
  const program = launch(env, args)
  const { child } = program
  const highest: Record<string, number> = {}
  const all: Probes = { 'Command’s memory, MB': async () => megabytes('VmRSS', () => child.pid), ...probes }
  const [ms] = await Promise.all([
    timed(async () => assert.equal(await program.exited, 0, program.stderr)),
    ...Object.entries(all).map(async ([column, probe]) => {
      for (; child.exitCode === null && !child.signalCode; await sleep(PAUSE_MS)) {
        const value = await probe()
        if (value !== undefined) highest[column] = Math.max(highest[column] ?? 0, value)
      }
    }),
  ])
  return { Seconds: ms / 1000, 'File, MB': fs.statSync(args.at(-1) as string).size / 1e6, ...highest }
}

async function measure(engine: Engine, options: Options): Promise<Table> {
  const count = scaled(options, MAILS)
  await using server = await startServer({ engine, env: NO_RATE_LIMITS })
  await using files = await emptyFolder()
  const [{ address, client }, other] = [await server.identity(), await server.identity()]
  let mailBytes = 0
  await deliverAll({ host: HOST, port: server.smtpPort }, count, (serial) => {
    const { to, subject, code } = smallMail(address, serial)
    const raw = rawMail({
      to,
      subject,
      attachment: { filename: 'a.bin', content: randomBytes(ATTACHMENT_BYTES) },
    })
    mailBytes += raw.length
    return { to, subject, code, parts: [raw] }
  })

  const inFiles = (name: string): string => path.join(files.settings.DATA_DIR, name)
  const meanwhile: Probes = {
    'Server’s memory, MB': async () => megabytes('VmRSS', () => server.program.child.pid),
    'Slowest read, ms': () => timed(() => client.listMessages({ address })),
    'Slowest delivery, ms': () => timed(() => server.deliver(other.address)),
  }
  const backup = await watched(server.env, ['backup', inFiles('archive')], meanwhile)
  const exported = await watched(server.env, ['export', address, inFiles('before.mbox')], meanwhile)
  await server.stop()
  await using target = await engine.create()
  const restored = { ...server.env, ...target.settings }
  const restore = await watched(restored, ['restore', inFiles('archive')])

  await watched(restored, ['export', address, inFiles('after.mbox')])
  const mbox = fs.readFileSync(inFiles('before.mbox'))
  assert.ok(mbox.length > count * ATTACHMENT_BYTES, 'the export lacks mail')
  assert.ok(mbox.equals(fs.readFileSync(inFiles('after.mbox'))), 'the restored mail differs')
  return {
    title: `${count} mails, ${(mailBytes / 1e6).toFixed(1)} MB, ${engine.name}`,
    rows: Object.entries({ backup, export: exported, restore }).map(([Step, figures]) => ({
      Step,
      'Mail, MB/s': perSecond(mailBytes / 1e6, (figures.Seconds as number) * 1000),
      ...figures,
    })),
  }
}

export const backup: Suite = onEachEngine(measure)
