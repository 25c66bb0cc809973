import type { Context } from 'hono'
import { html } from 'hono/html'
import * as v from 'valibot'
import {
  type AuthorizationRequest,
  type ErrorPage,
  type Redirect,
  readAuthorizationRequest,
  redirectBack,
} from '../protocol/authorization-request.ts'
import { OAuthError } from '../protocol/oauth-error.ts'
import { errorPage, type Page, sendPage } from '../protocol/page.ts'
import { bodyParams } from '../protocol/params.ts'
import { redirectHost } from '../protocol/redirect-uri.ts'
import type { Site } from '../protocol/site.ts'
import { findLoginClient } from './clients.ts'
import type { LoginRealm } from './realm.ts'
import { checkResource } from './tokens.ts'

const FORM_SECONDS = 600

/** The form carries the signed request, so an unfinished sign-in costs us no memory. */
const Transaction = v.object({ typ: v.literal('txn'), query: v.string(), exp: v.number() })

interface Form {
  txn: string
  username?: string
  problem?: string
}

export async function showLoginForm(
  c: Context,
  realm: LoginRealm,
  params: URLSearchParams,
  site: Site,
): Promise<Response> {
  const request = await readRequest(realm, params, site)
  if (request.kind !== 'request') return refuse(c, request)
  const exp = Math.floor(realm.now() / 1000) + FORM_SECONDS
  const txn = realm.signer.sign({ typ: 'txn', query: String(params), exp })
  return sendPage(c, loginPage(request, 200, { txn }))
}

export async function submitLoginForm(c: Context, realm: LoginRealm, site: Site): Promise<Response> {
  const fields = await bodyParams(c.req)
  const form = { txn: fields.get('txn') ?? '', username: fields.get('username')?.trim() ?? '' }
  const transaction = realm.signer.open(form.txn, Transaction)
  if (!transaction)
    throw new OAuthError('invalid_request', 'This form has expired. Start again from your app.')
  const request = await readRequest(realm, new URLSearchParams(transaction.query), site)
  if (request.kind !== 'request') return refuse(c, request)

  const attempt = await realm.attempt(c)
  if (attempt.locked) {
    c.header('Retry-After', String(attempt.retryAfterSeconds))
    const problem = `Too many failed attempts. Try again in ${Math.ceil(attempt.retryAfterSeconds / 60)} min.`
    return sendPage(c, loginPage(request, 429, { ...form, problem }))
  }
  if (!(await realm.users.check(form.username, fields.get('password') ?? ''))) {
    return sendPage(c, loginPage(request, 401, { ...form, problem: 'Wrong user name or password.' }))
  }
  await attempt.succeed()

  const { client, scopes, resource, redirectUri, codeChallenge } = request
  const session = { cid: client.id, scp: scopes, aud: resource ?? site.resource, sub: form.username }
  const code = await realm.codes.issue({ session, redirectUri, codeChallenge })
  return c.redirect(redirectBack(request, site, { code }).url)
}

function readRequest(
  realm: LoginRealm,
  params: URLSearchParams,
  site: Site,
): ReturnType<typeof readAuthorizationRequest> {
  return readAuthorizationRequest(params, site, {
    findClient: (id) => findLoginClient(realm, id),
    checkResource,
    impliedRedirectUri: true,
  })
}

function refuse(c: Context, refusal: Redirect | ErrorPage): Response | Promise<Response> {
  return refusal.kind === 'redirect' ? c.redirect(refusal.url) : sendPage(c, errorPage(refusal.message))
}

function loginPage({ client, redirectUri }: AuthorizationRequest, status: Page['status'], form: Form): Page {
  return {
    title: 'Sign in',
    status,
    // Chrome holds every redirect after a form post to form-action, the client's own onward ones too.
    formAction: [...new Set(["'self'", 'https:', new URL(redirectUri).protocol])].join(' '),
    body: html`
<p><strong><bdi>${client.name}</bdi></strong> asks to use your mail and calendar accounts.
Signing in allows it, and takes you back to <strong>${redirectHost(redirectUri)}</strong>.</p>
<p>Go on only if you have just connected it yourself.</p>
${form.problem && html`<p role="alert">${form.problem}</p>`}
<form method="post" action="/login">
<input type="hidden" name="txn" value="${form.txn}">
<label>User name
<input name="username" value="${form.username}" autocomplete="username" autocapitalize="none" required autofocus>
</label>
<label>Password <input name="password" type="password" autocomplete="current-password" required></label>
<button>Sign in and allow</button>
</form>`,
  }
}
