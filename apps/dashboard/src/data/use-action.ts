import { useState } from 'preact/hooks'

export interface Action<Args extends unknown[]> {
  /** Never rejects: a failure becomes `error`. */
  run(...args: Args): Promise<void>
  busy: boolean
  error?: Error
}

export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false })
  return {
    ...state,
    async run(...args) {
      setState({ busy: true })
      await work(...args).then(
        () => setState({ busy: false }),
        (error: Error) => setState({ busy: false, error }),
      )
    },
  }
}
