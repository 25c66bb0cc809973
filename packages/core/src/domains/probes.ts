import { randomBytes } from 'node:crypto'
import { canonicalAddress } from '@openagentemail/tool-schema'
import { and, inArray, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Database } from '../database/database.ts'
import { probes } from './tables.ts'

export const PROBES_TOPIC = 'probes'
// Longer than relays keep trying, so that a late probe is still dropped and does not bounce.
const KEPT_MS = 7 * 86_400_000

export function isProbeAddress(address: string): boolean {
  return /^doctor-[\da-f]{24}@/i.test(address)
}

export async function createProbe({ db, now }: Context, domain: string): Promise<string> {
  const address = `doctor-${randomBytes(12).toString('hex')}@${domain}`
  await db.orm.delete(probes).where(lt(probes.createdAt, new Date(now().getTime() - KEPT_MS)))
  await db.orm.insert(probes).values({ address, createdAt: now() })
  return address
}

/** Those that a doctor here has made. Ordinary addresses cost no query. */
export async function knownProbes(db: Database, addresses: string[]): Promise<string[]> {
  const candidates = addresses.filter(isProbeAddress).map(canonicalAddress)
  if (candidates.length === 0) return []
  const found = await db.orm.select().from(probes).where(inArray(probes.address, candidates))
  return found.map(({ address }) => address)
}

/** Notes that mail came for these addresses. True if any was a probe. */
export async function recordProbes(db: Database, addresses: string[]): Promise<boolean> {
  const known = await knownProbes(db, addresses)
  if (known.length === 0) return false
  await db.orm.update(probes).set({ arrived: true }).where(inArray(probes.address, known))
  await db.publish(PROBES_TOPIC)
  return true
}

/** The first of these to get mail, in the order given. */
export function awaitProbe(
  db: Database,
  addresses: string[],
  timeoutMs: number,
): Promise<string | undefined> {
  return db.signals.until({ topic: PROBES_TOPIC, timeoutMs }, async () => {
    const arrived = await db.orm
      .select()
      .from(probes)
      .where(and(inArray(probes.address, addresses), probes.arrived))
    return addresses.find((address) => arrived.some((probe) => probe.address === address))
  })
}
