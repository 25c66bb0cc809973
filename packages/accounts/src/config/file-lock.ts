import { access, constants, mkdir, realpath } from 'node:fs/promises'
import { dirname } from 'node:path'

// Long enough to outlast the lock of a process that was killed, which is taken over after 10 s.
const RETRIES = { retries: 400, minTimeout: 5, maxTimeout: 50, randomize: true }

/**
 * Keeps every other command, server and replica from changing a file until the result is called. The lock is a
 * folder beside the file, because commands and a server with only accounts have no database to take one in.
 */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  const target = await realpath(path).catch(() => path)
  await mkdir(dirname(target), { recursive: true, mode: 0o700 })
  // Or a read-only folder would be tried again and again, like a lock that is taken.
  await access(dirname(target), constants.W_OK)
  // It hooks into `fs` and the process as it loads, which a server that changes no file can do without.
  const { lock } = await import('proper-lockfile')
  // By default, a lock lost in a long stall would end the process.
  const take = async (name: string): Promise<() => Promise<void>> => {
    const release = await lock(name, { realpath: false, retries: RETRIES, onCompromised() {} })
    return () => release().catch(() => {})
  }
  // One at a time tries, because two that find the same stale lock would both take it over.
  const endTurn = await take(`${target}.turn`)
  return take(target).finally(endTurn)
}
