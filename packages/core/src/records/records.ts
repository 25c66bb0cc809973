import type { Records, SharedRecord } from '@openagentemail/policy'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { guardedBy } from '../failures.ts'
import { records } from './tables.ts'

export function createRecords({ db, log }: Context): Records {
  const guarded = guardedBy(log)

  return <Value>(name: string, initial: () => Value): SharedRecord<Value> => {
    async function read(): Promise<Value> {
      const [row] = await db.orm.select().from(records).where(eq(records.name, name))
      return row ? (row.value as Value) : initial()
    }

    async function edit(change: (value: Value) => Value): Promise<Value> {
      await db.lock(`record:${name}`)
      const value = change(await read())
      await db.orm
        .insert(records)
        .values({ name, value })
        .onConflictDoUpdate({ target: records.name, set: { value } })
      return value
    }

    return { read: guarded(read), edit: guarded((change) => db.transaction(() => edit(change))) }
  }
}
