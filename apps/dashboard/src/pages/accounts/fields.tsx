import type { AccountOperationNamed, InputOf } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Snippet } from '../../components/copy.tsx'
import { optionalText, textOf } from '../../components/form.tsx'

type Input = InputOf<AccountOperationNamed<'startAccountAuthorization'>>

export const PATH = '/ui/accounts'
const PORTS = { IMAP: 993, SMTP: 465 }

const redirectUri = (): string => location.origin + PATH

export function servers(fields: FormData): Pick<Input, 'imap' | 'smtp' | 'user'> {
  const server = (kind: keyof typeof PORTS): Input['imap'] => ({
    host: textOf(fields, kind).trim(),
    port: Number(fields.get(`${kind} port`)),
  })
  return { imap: server('IMAP'), smtp: server('SMTP'), user: optionalText(fields, 'user') }
}

/** The fields that `servers` reads. */
export function ServerFields(): VNode {
  return (
    <>
      {Object.entries(PORTS).map(([kind, port]) => (
        <label key={kind}>
          {kind} server
          <span class="row">
            <input class="grow" name={kind} required placeholder={`${kind.toLowerCase()}.example.com`} />
            <input
              name={`${kind} port`}
              aria-label={`${kind} port`}
              type="number"
              required
              min={1}
              max={65_535}
              defaultValue={port}
            />
          </span>
        </label>
      ))}
      <label>
        Login
        <input name="user" placeholder="The address" autocomplete="off" />
      </label>
    </>
  )
}

export function oauthClient(
  fields: FormData,
): Pick<Input, 'client_id' | 'client_secret' | 'tenant' | 'redirect_uri'> {
  return {
    client_id: textOf(fields, 'client_id').trim(),
    client_secret: optionalText(fields, 'client_secret'),
    tenant: optionalText(fields, 'tenant'),
    redirect_uri: redirectUri(),
  }
}

/** The fields that `oauthClient` reads. */
export function OAuthFields({ hasTenants }: { hasTenants: boolean }): VNode {
  return (
    <>
      <p>Give your OAuth client this redirect URI. Providers take only https and localhost.</p>
      <Snippet text={redirectUri()} what="redirect URI" />
      <label>
        Client ID
        <input name="client_id" required autocomplete="off" />
      </label>
      <label>
        Client secret
        <input name="client_secret" type="password" placeholder="If it has one" autocomplete="new-password" />
      </label>
      {hasTenants && (
        <label>
          Tenant
          <input name="tenant" placeholder="Only for a single-tenant client" autocomplete="off" />
        </label>
      )}
    </>
  )
}
