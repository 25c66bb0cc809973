import { useEffect, useState } from 'preact/hooks'

export interface Loaded<Value> {
  value?: Value
  error?: Error
}

/** Loads again when `inputs` change, keeping the last value on show meanwhile. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value>>({})
  useEffect(() => {
    let wanted = true
    load().then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState({ error }),
    )
    return () => {
      wanted = false
    }
  }, inputs)
  return state
}
