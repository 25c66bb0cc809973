import { oauthClient } from '../owner.ts'

export const env = { OAUTH_DYNAMIC_REGISTRATION: true }

export async function furnish(server, { address }, secret) {
  await (await oauthClient(server, { name: secret })).connect(address)
  return { '/v1/oauth/grants': (await server.admin.listGrants()).grants[0].id }
}
