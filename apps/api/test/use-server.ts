import { startServer } from '@openagentemail/testkit/server'
import { afterAll, beforeAll } from 'vitest'

/** One server for the tests of a suite. It is filled in before the first of them runs. */
export function useServer(options = {}) {
  let running
  beforeAll(async () => {
    running = await startServer(typeof options === 'function' ? await options() : options)
  })
  afterAll(() => running?.[Symbol.asyncDispose]())
  return new Proxy({}, { get: (_, name) => running[name] })
}
