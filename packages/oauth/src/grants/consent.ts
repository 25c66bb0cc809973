import { randomUUID } from 'node:crypto'
import {
  type AuthorizationRules,
  type ErrorPage,
  type Redirect,
  readAuthorizationRequest,
  redirectBack,
} from '../protocol/authorization-request.ts'
import { isUrlClientId } from '../protocol/client.ts'
import { OAuthError } from '../protocol/oauth-error.ts'
import { isLoopback, redirectHost } from '../protocol/redirect-uri.ts'
import { newSecret } from '../protocol/secrets.ts'
import type { Site } from '../protocol/site.ts'
import { createDocumentReader, type DocumentOptions } from './client-documents.ts'
import { findRegisteredClient } from './registered-clients.ts'
import type { Grant, GrantStore } from './store.ts'
import { checkResource, storedToken } from './tokens.ts'

/** What to show the person who decides. The client chose its name, so show it as text. */
export interface ConsentPrompt {
  kind: 'consent'
  clientId: string
  clientName: string
  /** The host of its metadata document. Null for a registered client, whom no host vouches for. */
  clientHost: string | null
  redirectHost: string
  /** Any program on the person's computer could be listening there: warn. */
  loopback: boolean
}

/** `query` is the authorization request's query string, as the consent page got it. */
export interface Consent {
  inspect(query: string | URLSearchParams, base: string): Promise<ConsentPrompt | Redirect | ErrorPage>
  /** `grant` is there if one was made, and absent from a redirect that carries an error. */
  approve(
    query: string | URLSearchParams,
    base: string,
    subject: string,
  ): Promise<(Redirect & { grant?: Grant }) | ErrorPage>
  deny(query: string | URLSearchParams, base: string): Promise<Redirect | ErrorPage>
}

export function createConsent(
  options: (DocumentOptions & { store: GrantStore }) | undefined,
  siteOf: (base: string) => Site,
  now: () => number,
): Consent {
  if (!options) return { inspect: grantsOff, approve: grantsOff, deny: grantsOff }
  const readDocument = createDocumentReader(options, now)
  const rules: AuthorizationRules = {
    findClient: (id) => (isUrlClientId(id) ? readDocument(id) : findRegisteredClient(options.store, id)),
    checkResource,
    impliedRedirectUri: false,
  }

  return {
    async inspect(query, base) {
      const request = await readAuthorizationRequest(new URLSearchParams(query), siteOf(base), rules)
      if (request.kind !== 'request') return request
      const { client, redirectUri } = request
      return {
        kind: 'consent',
        clientId: client.id,
        clientName: client.name,
        clientHost: isUrlClientId(client.id) ? new URL(client.id).host : null,
        redirectHost: redirectHost(redirectUri),
        loopback: isLoopback(new URL(redirectUri)),
      }
    },

    async approve(query, base, subject) {
      const site = siteOf(base)
      const request = await readAuthorizationRequest(new URLSearchParams(query), site, rules)
      if (request.kind !== 'request') return request
      const { client, redirectUri, codeChallenge } = request
      const grant = {
        id: randomUUID(),
        clientId: client.id,
        clientName: client.name,
        subject,
        createdAt: now(),
      }
      const code = newSecret()
      const stored = storedToken(
        'code',
        code,
        { grantId: grant.id, audience: site.resource },
        grant.createdAt,
      )
      await options.store.createGrant(grant, { ...stored, redirectUri, codeChallenge })
      return { ...redirectBack(request, site, { code }), grant }
    },

    async deny(query, base) {
      const site = siteOf(base)
      const request = await readAuthorizationRequest(new URLSearchParams(query), site, rules)
      if (request.kind !== 'request') return request
      return redirectBack(request, site, new OAuthError('access_denied', 'The owner declined.').fields)
    },
  }
}

async function grantsOff(): Promise<ErrorPage> {
  return { kind: 'error', error: 'invalid_request', message: 'This server does not issue grants.' }
}
