import { newSecret, sha256 } from '../protocol/secrets.ts'
import type { Session } from './state-file.ts'

const LIFETIME_MS = 5 * 60_000

export interface Code {
  session: Omit<Session, 'exp'>
  redirectUri: string
  codeChallenge: string
}

/** The state file has no place for codes. A restart within their five minutes means signing in again. */
export interface Codes {
  issue(code: Code): string
  find(text: string): Code | undefined
  /** Removes a code, and gives the means to put it back. */
  take(text: string): () => void
  clientIds(): string[]
}

export function createCodes(now: () => number): Codes {
  const codes = new Map<string, Code & { expiresAt: number }>()

  function live(): typeof codes {
    for (const [hash, code] of codes) if (code.expiresAt <= now()) codes.delete(hash)
    return codes
  }

  return {
    issue(code) {
      const text = newSecret()
      live().set(sha256(text), { ...code, expiresAt: now() + LIFETIME_MS })
      return text
    },
    find: (text) => live().get(sha256(text)),
    take(text) {
      const hash = sha256(text)
      const code = codes.get(hash)
      codes.delete(hash)
      return () => code && codes.set(hash, code)
    },
    clientIds: () => [...live().values()].map((code) => code.session.cid),
  }
}
