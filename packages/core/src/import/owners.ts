import { sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { IDENTITIES_TOPIC, toMailbox } from '../identities/directory.ts'
import { type IdentityRow, identities } from '../identities/tables.ts'
import { batchesOf, ROWS_PER_INSERT, record, recorded } from './records.ts'

export const NO_OWNER = 'Its identity was left out, or has been deleted.'

export function rowsAt({ db }: Context, addresses: string[]): Promise<IdentityRow[]> {
  return db.orm
    .select()
    .from(identities)
    .where(sql`${identities.address} = any(${sql.param(addresses)})`)
}

/** Gives the rows that were new. */
export async function addIdentities(
  { db }: Context,
  kind: 'identity' | 'former',
  rows: Array<typeof identities.$inferInsert>,
): Promise<IdentityRow[]> {
  const added: IdentityRow[] = []
  for (const batch of batchesOf(rows, ROWS_PER_INSERT))
    added.push(...(await db.orm.insert(identities).values(batch).onConflictDoNothing().returning()))
  await record(
    db,
    kind,
    added.map(({ address, id }) => ({ name: address, value: id })),
  )
  if (added.length > 0) await db.publish(IDENTITIES_TOPIC)
  return added
}

/** Only an identity that came from 0.x gets its rights: a namesake made here is someone else. */
export async function liveRows(context: Context, addresses: string[]): Promise<IdentityRow[]> {
  const imported = await recorded(context.db, 'identity', addresses)
  return (await rowsAt(context, addresses)).filter(
    (row) => imported.get(row.address) === row.id && !toMailbox(row, context.now()).removed,
  )
}

/** Their ids, by address. */
export async function liveOwners(context: Context, addresses: string[]): Promise<Map<string, number>> {
  return new Map((await liveRows(context, addresses)).map(({ address, id }) => [address, id]))
}

/** Ids by address, for history. An address that 0.x had deleted becomes a deleted identity here. */
export async function pastOwners(context: Context, named: string[]): Promise<Map<string, number>> {
  const { db, now } = context
  const addresses = [...new Set(named)]
  const taken = new Set((await rowsAt(context, addresses)).map(({ address }) => address))
  const gone = addresses.filter((address) => !taken.has(address))
  await addIdentities(
    context,
    'former',
    gone.map((address) => ({ address, createdAt: now(), removedAt: now() })),
  )
  return new Map([
    ...(await recorded(db, 'former', addresses)),
    ...(await recorded(db, 'identity', addresses)),
  ])
}
