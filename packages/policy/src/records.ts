/** One small JSON value. */
export interface SharedRecord<Value> {
  read(): Promise<Value>
  /** Saves what `change` makes of the latest value, one change at a time. If it throws, nothing changes. */
  edit(change: (value: Value) => Value): Promise<Value>
}

/** State that all replicas must agree on, for a package with no database. `initial` holds until the first edit. */
export type Records = <Value>(name: string, initial: () => Value) => SharedRecord<Value>

/** For a process that is alone. */
export function memoryRecords(): Records {
  const values = new Map<string, unknown>()
  return <Value>(name: string, initial: () => Value): SharedRecord<Value> => {
    const current = (): Value => (values.get(name) as Value | undefined) ?? initial()
    return {
      read: async () => current(),
      async edit(change) {
        values.set(name, change(current()))
        return current()
      },
    }
  }
}
