import { and, eq, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import type { Database } from '../database/database.ts'
import { importedItems } from './tables.ts'

/** Published by each import, and the name of the lock that it holds. */
export const IMPORT_TOPIC = 'import'
export const ROWS_PER_INSERT = 500

type Item = typeof importedItems.$inferInsert

export function* batchesOf<Row>(rows: Row[], size: number): Generator<Row[]> {
  for (let at = 0; at < rows.length; at += size) yield rows.slice(at, at + size)
}

/** Gives how many were new. */
export async function insertAll<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: Array<Table['$inferInsert']>,
): Promise<number> {
  let inserted = 0
  for (const batch of batchesOf(rows, ROWS_PER_INSERT)) {
    const added = await db.orm.insert(table).values(batch).onConflictDoNothing().returning({ one: sql`1` })
    inserted += added.length
  }
  return inserted
}

/** Values by name, for those of `names` that an import has recorded. */
export async function recorded(
  db: Database,
  kind: Item['kind'],
  names: string[],
): Promise<Map<string, number>> {
  const rows = await db.orm
    .select()
    .from(importedItems)
    .where(and(eq(importedItems.kind, kind), sql`${importedItems.name} = any(${sql.param(names)})`))
  return new Map(rows.map(({ name, value }) => [name, value]))
}

export async function record(
  db: Database,
  kind: Item['kind'],
  items: Array<Omit<Item, 'kind'>>,
): Promise<void> {
  for (const batch of batchesOf(
    [...new Map(items.map((item) => [item.name, item])).values()],
    ROWS_PER_INSERT,
  )) {
    await db.orm
      .insert(importedItems)
      .values(batch.map((item) => ({ ...item, kind })))
      .onConflictDoUpdate({
        target: [importedItems.kind, importedItems.name],
        set: { value: sql`greatest(${importedItems.value}, excluded.value)` },
      })
  }
}
