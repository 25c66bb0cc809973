import type { Database } from '../database/database.ts'

export interface Column {
  name: string
  type: string
  generated: boolean
}

export interface Table {
  name: string
  /** Quoted, for use in a statement. */
  sql: string
  columns: Column[]
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

/** A host may have put an extension's objects beside ours. */
function notOfExtension(oid: string): string {
  return `not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`
}

export function listTables(db: Database): Promise<Table[]> {
  return db.query(
    `select relname::text as name, format('public.%I', relname) as sql,
       (select json_agg(json_build_object(
          'name', attname, 'type', atttypid::regtype::text, 'generated', attgenerated <> '') order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns
     from pg_class c
     where relnamespace = 'public'::regnamespace and relkind = 'r' and ${notOfExtension('c.oid')}
     order by relname`,
  )
}

/** The last number that each sequence gave out. */
export async function readSequences(db: Database): Promise<Record<string, number>> {
  const rows = await db.query<{ name: string; last: string }>(
    `select sequencename::text as name, coalesce(last_value, start_value)::text as last
     from pg_sequences where schemaname = 'public'`,
  )
  return Object.fromEntries(rows.map(({ name, last }) => [name, Number(last)]))
}

export async function dropEverything(db: Database): Promise<void> {
  const objects = await db.query<{ type: string; identity: string }>(
    `select type, identity from pg_depend member, pg_identify_object(classid, objid, 0)
     where refclassid = 'pg_namespace'::regclass and refobjid = 'public'::regnamespace
       and type in ('table', 'view', 'sequence', 'function', 'procedure', 'type')
       and ${notOfExtension('member.objid')}
     order by type <> 'table'`,
  )
  // Tables come first: a column's own sequence can go only with it.
  for (const { type, identity } of objects) await db.query(`drop ${type} if exists ${identity} cascade`)
}

/** Lets rows come in any order and set nothing off. The foreign keys are checked afterwards. */
export async function withoutConstraints<Result>(
  db: Database,
  tables: Table[],
  load: () => Promise<Result>,
): Promise<Result> {
  const keys = await db.query<{ owner: string; name: string; definition: string }>(
    `select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  )
  for (const { owner, name } of keys) await db.query(`alter table ${owner} drop constraint ${name}`)
  for (const { sql } of tables) await db.query(`alter table ${sql} disable trigger user`)
  const result = await load()
  for (const { sql } of tables) await db.query(`alter table ${sql} enable trigger user`)
  for (const { owner, name, definition } of keys)
    await db.query(`alter table ${owner} add constraint ${name} ${definition}`)
  return result
}
