import type { JsonObject } from './json.ts'
import { AUTH_METHODS } from './registration.ts'
import type { Site } from './site.ts'

export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource'
export const SERVER_METADATA_PATH = '/.well-known/oauth-authorization-server'

export interface Features {
  grants: boolean
  grantRegistration: boolean
  passwordLogin: boolean
}

/** RFC 9728. */
export function resourceMetadata(site: Site, on: Features): JsonObject {
  return {
    resource: site.resource,
    authorization_servers: [site.issuer],
    bearer_methods_supported: ['header'],
    ...(on.grants && { scopes_supported: ['mcp'], resource_name: 'openagentemail' }),
  }
}

/** RFC 8414. */
export function serverMetadata(site: Site, on: Features): JsonObject {
  const prefix = on.passwordLogin ? site.base : `${site.base}/oauth`
  const authMethods = on.passwordLogin ? AUTH_METHODS : ['none']
  return {
    issuer: site.issuer,
    authorization_endpoint: `${site.base}/authorize`,
    token_endpoint: `${prefix}/token`,
    revocation_endpoint: `${prefix}/revoke`,
    ...((on.passwordLogin || on.grantRegistration) && { registration_endpoint: `${prefix}/register` }),
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: authMethods,
    revocation_endpoint_auth_methods_supported: authMethods,
    authorization_response_iss_parameter_supported: true,
    ...(on.grants && { client_id_metadata_document_supported: true, scopes_supported: ['mcp'] }),
  }
}

export function challenge(site: Site, on: Features): string {
  const url = on.passwordLogin
    ? `${new URL(site.base).origin}${RESOURCE_METADATA_PATH}/mcp`
    : `${site.base}${RESOURCE_METADATA_PATH}`
  // A URL's host may hold a quote, and the base may come from the Host header.
  return `Bearer resource_metadata="${url.replaceAll('"', '%22')}"`
}
