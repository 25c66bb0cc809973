import { getTableColumns, type Placeholder, sql, type Table } from 'drizzle-orm'

/** The values of a prepared insert: each column but those left to the database, as a placeholder of its name. */
export function placeholders<Of extends Table, Left extends keyof Of['$inferSelect'] = never>(
  table: Of,
  ...left: Left[]
): Record<Exclude<keyof Of['$inferSelect'], Left>, Placeholder> {
  const names = Object.keys(getTableColumns(table)).filter((name) => !left.includes(name as Left))
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as never
}

/** A limit written into the statement: given as a parameter, it would have the query planned on every run. */
export const ONE_ROW = sql.raw('1') as unknown as Placeholder
