import { type Client, createClient } from '@openagentemail/client'
import { ordinaryScopes, PAGE_KEY_HEADER, type Scope, signIn } from '@openagentemail/tool-schema'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'

const PAGE_KEY = 'oae-page-key'

export type Need = Scope | 'admin'

export interface Session {
  client: Client
  /** Undefined for the owner. */
  address: string | undefined
  domains: string[]
  can(need: Need): boolean
}

export const SessionContext = createContext<Session | undefined>(undefined)

export function useSession(): Session {
  const session = useContext(SessionContext)
  if (!session) throw new Error('This is shown only after signing in.')
  return session
}

export async function startSession(secret: string): Promise<void> {
  const { pageKey } = await createClient({ url: location.origin }).call(signIn, { secret })
  localStorage.setItem(PAGE_KEY, pageKey)
}

export function forgetSession(): void {
  localStorage.removeItem(PAGE_KEY)
}

/** Undefined when nobody has signed in. `onEnd` is called when the server no longer knows the session. */
export async function resumeSession(onEnd: () => void): Promise<Session | undefined> {
  const pageKey = localStorage.getItem(PAGE_KEY)
  if (!pageKey) return undefined
  const client = createClient({
    url: location.origin,
    headers: { [PAGE_KEY_HEADER]: pageKey },
    async fetch(url, init) {
      const response = await fetch(url, init)
      if (response.status === 401) {
        // Another tab may have signed in since.
        if (localStorage.getItem(PAGE_KEY) === pageKey) forgetSession()
        onEnd()
      }
      return response
    },
  })
  const { kind, address, domains, scopes = ordinaryScopes } = await client.whoAmI()
  return { client, address, domains, can: (need) => kind === 'admin' || scopes.includes(need) }
}

/** Where agents reach the server. */
export function serverUrl(): string {
  return document.querySelector<HTMLMetaElement>('meta[name=public-url]')?.content || location.origin
}
