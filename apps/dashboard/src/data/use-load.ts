import { useEffect, useMemo, useState } from 'preact/hooks'

export interface Loaded<Value> {
  value?: Value
  error?: Error
  /** If it fails, the value stays beside the error. */
  reload(): Promise<void>
}

/** Loads again when `inputs` change, keeping the last value on show meanwhile. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, 'reload'>>({})
  const run = useMemo(() => ({ latest: 0 }), inputs)

  async function loadKeeping(kept: Value | undefined): Promise<void> {
    const turn = ++run.latest
    const loaded = await load().then(
      (value) => ({ value }),
      (error: Error) => ({ value: kept, error }),
    )
    if (turn === run.latest) setState(loaded)
  }

  useEffect(() => {
    void loadKeeping(undefined)
    return () => {
      // Equals no turn, so whatever is still under way is dropped.
      run.latest = Number.NaN
    }
  }, [run])
  return { ...state, reload: () => loadKeeping(state.value) }
}
