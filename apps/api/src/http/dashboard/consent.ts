import type { Core } from '@openagentemail/core'
import type { ErrorPage } from '@openagentemail/oauth'
import { callerName } from '@openagentemail/policy'
import { ApiError, consent, validate } from '@openagentemail/tool-schema'
import { jsonReader } from '../body.ts'
import type { Authenticator } from '../caller.ts'
import type { App, HttpDeps } from '../context.ts'
import type { OAuth } from '../oauth.ts'

const MAX_BODY_BYTES = 65_536

function unlessError<Answer extends { kind: string }>(answer: Answer | ErrorPage): Answer {
  if ('message' in answer) throw new ApiError('invalid_request', answer.message)
  return answer
}

export function mountConsent(
  app: App,
  { core, oauth, bySession }: { core: Core; oauth: OAuth; bySession: Authenticator },
  { backend, clientIp }: HttpDeps,
): void {
  const readJson = jsonReader(MAX_BODY_BYTES)
  app.post(consent.route.path, async (c) => {
    const ip = clientIp(c)
    await backend.limit('oauth', ip)
    const caller = await bySession(c)
    if (!caller) throw new ApiError('unauthorized', 'Sign in to the dashboard first.')
    const attempt = { actor: callerName(caller), ip }
    if (caller.kind !== 'admin') {
      const refusal = new ApiError('forbidden: admin key required', 'Only the owner can approve a client.')
      core.audit({ ...attempt, event: 'approveClient', outcome: 'denied', error: refusal.code })
      throw refusal
    }

    const { query, decision } = validate(consent.input, await readJson(c))
    const base = oauth.baseUrl(c)
    const request = unlessError(await oauth.inspect(query, base))
    if (!decision || request.kind !== 'consent') return c.json(request)

    const record = { ...attempt, clientId: request.clientId, outcome: 'ok' } as const
    if (decision === 'deny') {
      core.audit({ ...record, event: 'denyClient' })
      return c.json(unlessError(await oauth.deny(query, base)))
    }
    const address = decision.approveAs
    const subject = await core.access.subjectOf(address)
    if (!subject) throw new ApiError('not_found', `No identity has the address ${address}. Create it first.`)
    const { grant, ...redirect } = unlessError(await oauth.approve(query, base, subject))
    if (grant) core.audit({ ...record, event: 'approveClient', address, grantId: grant.id })
    return c.json(redirect)
  })
}
