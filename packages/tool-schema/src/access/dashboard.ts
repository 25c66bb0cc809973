// The calls that belong to the dashboard itself. They are served only while it is on.
import * as v from 'valibot'
import { address, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'

/**
 * Carries the half of a session that the page keeps. A browser sends the cookie to every port of a host, an
 * OAuth client's loopback callback included, so the cookie alone must open nothing.
 */
export const PAGE_KEY_HEADER = 'x-oae-page-key'

const secret = v.pipe(text(1, 1024), v.trim())

export const signIn = defineOperation({
  name: 'signIn',
  description: 'Start a session, with an admin key, an identity token or the secret of a sign-in link.',
  route: { method: 'POST', path: '/ui/api/session' },
  input: v.strictObject({ secret }),
  output: v.object({ pageKey: v.string() }),
  example: { secret: 'oa_…' },
  access: { needs: 'any' },
  tier: 'critical',
})

export const signOut = defineOperation({
  name: 'signOut',
  description: 'End the session.',
  route: { method: 'DELETE', path: '/ui/api/session' },
  input: v.strictObject({}),
  output: v.object({}),
  example: {},
  access: { needs: 'any' },
  tier: 'minimal',
})

export const createSignInLink = defineOperation({
  name: 'createSignInLink',
  description: 'Make a link that signs in once, as the Bearer token that asked for it.',
  route: { method: 'POST', path: '/ui/api/sign-in-links' },
  input: v.strictObject({}),
  output: v.object({ url: v.string() }),
  example: {},
  access: { needs: 'any' },
  tier: 'critical',
})

const consentPrompt = v.object({
  kind: v.literal('consent'),
  clientName: v.string(),
  clientHost: v.nullable(v.string()),
  redirectHost: v.string(),
  loopback: v.boolean(),
})
export type ConsentPrompt = v.InferOutput<typeof consentPrompt>

export const consent = defineOperation({
  name: 'consent',
  description: 'Inspect an OAuth authorization request or, with a decision, answer it.',
  route: { method: 'POST', path: '/ui/api/consent' },
  input: v.strictObject({
    query: text(0, 16_384),
    decision: v.optional(v.union([v.literal('deny'), v.strictObject({ approveAs: address })])),
  }),
  output: v.variant('kind', [consentPrompt, v.object({ kind: v.literal('redirect'), url: v.string() })]),
  example: { query: 'client_id=…', decision: { approveAs: 'qa@agents.test' } },
  access: { needs: 'admin' },
  tier: 'critical',
})
