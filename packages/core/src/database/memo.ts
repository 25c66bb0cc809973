import type { Database } from './database.ts'

const MAX_ENTRIES = 20_000

/**
 * Remembers what `load` found until `topic` is published, which every write to those rows must do. Only where
 * this process is the one writer: beside replicas a memory could be stale, so every call goes to the database.
 */
export function memoUntil<Found>(
  db: Database,
  topic: string,
  load: (key: string) => Promise<Found | undefined>,
  isLasting: (found: Found) => boolean = () => true,
): (key: string) => Promise<Found | undefined> {
  if (db.shared) return load
  let known = new Map<string, Found>()
  db.signals.watch(topic, () => {
    known = new Map()
  })

  return async (key) => {
    // A transaction must see its own writes, and what it sees may yet be undone.
    if (db.inTransaction) return load(key)
    // Held across the query, so that an answer from before a change goes into the map that the change dropped.
    const current = known
    const found = current.get(key) ?? (await load(key))
    if (current.size >= MAX_ENTRIES) current.clear()
    if (found !== undefined && isLasting(found)) current.set(key, found)
    return found
  }
}
