import fs from 'node:fs'
import { startServer, type TestServer } from '../../server.ts'
import { openSmtp } from '../../smtp-session.ts'
import { NO_RATE_LIMITS } from '../load/stage.ts'
import { MIB, megabytes } from '../part.ts'

export const MEMORY_CAP: number = 2048 * MIB
// Only stops a runaway. The system also counts what V8 reserves for each thread's code and never uses.
const RESERVED_CAP = 4 * MEMORY_CAP
// The kernel counts CPU time in hundredths of a second.
const TICK_MS = 10

export interface Cost {
  cpuMs: number
  /** The most resident memory, and how far that is above where it began. */
  peakBytes: number
  addedBytes: number
}

/** With the embedded database, which shares the cap. */
export function startCappedServer(): Promise<TestServer> {
  return startServer({ env: NO_RATE_LIMITS, wrapper: ['prlimit', `--data=${RESERVED_CAP}`] })
}

/** What the server's process spends meanwhile. Throws past the cap. CPU time depends little on what else the machine is doing. */
export async function costOf({ program }: TestServer, work: () => Promise<unknown>): Promise<Cost> {
  const file = (name: string): string => `/proc/${program.child.pid}/${name}`
  const memory = (field: string): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(fs.readFileSync(file('status'), 'utf8'))?.[1]) * 1024
  const cpuMs = (): number => {
    const [user, system] = fs.readFileSync(file('stat'), 'utf8').replace(/.*\) /, '').split(' ').slice(11)
    return (Number(user) + Number(system)) * TICK_MS
  }
  // Resets the peak.
  fs.writeFileSync(file('clear_refs'), '5')
  const before = { cpuMs: cpuMs(), bytes: memory('VmRSS') }
  await work()
  const peakBytes = memory('VmHWM')
  if (peakBytes > MEMORY_CAP) throw new Error(`The server took ${megabytes(peakBytes)} of memory.`)
  return { cpuMs: cpuMs() - before.cpuMs, peakBytes, addedBytes: peakBytes - before.bytes }
}

/** The listener's last reply. */
export async function smtpReply({ smtpPort }: TestServer, to: string, raw: Buffer): Promise<string> {
  using smtp = await openSmtp(smtpPort)
  return await smtp.deliver(to, raw)
}
