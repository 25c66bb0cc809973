import type { Records } from '@openagentemail/policy'
import { newSecret, sha256 } from '../protocol/secrets.ts'
import type { Session } from './state-file.ts'

const LIFETIME_MS = 5 * 60_000

export interface Code {
  session: Omit<Session, 'exp'>
  redirectUri: string
  codeChallenge: string
}

/** The state file has no place for codes. */
export interface Codes {
  issue(code: Code): Promise<string>
  find(text: string): Promise<Code | undefined>
  /** Removes a code, and gives the means to put it back. Undefined if another request took it first. */
  take(text: string): Promise<(() => Promise<unknown>) | undefined>
  clientIds(): Promise<string[]>
}

type Kept = Code & { hash: string; expiresAt: number }

export function createCodes(now: () => number, records: Records): Codes {
  const codes = records<Kept[]>('login-codes', () => [])
  const live = (all: Kept[]): Kept[] => all.filter(({ expiresAt }) => expiresAt > now())
  const keep = (code: Kept): Promise<unknown> => codes.edit((all) => [...live(all), code])
  const findIn = (all: Kept[], text: string): Kept | undefined =>
    live(all).find(({ hash }) => hash === sha256(text))

  return {
    async issue(code) {
      const text = newSecret()
      await keep({ ...code, hash: sha256(text), expiresAt: now() + LIFETIME_MS })
      return text
    },
    find: async (text) => findIn(await codes.read(), text),
    async take(text) {
      let taken: Kept | undefined
      await codes.edit((all) => {
        taken = findIn(all, text)
        return all.filter((code) => code !== taken)
      })
      return taken && keep.bind(undefined, taken)
    },
    clientIds: async () => live(await codes.read()).map((code) => code.session.cid),
  }
}
