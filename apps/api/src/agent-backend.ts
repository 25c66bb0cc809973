import { type Core, hashToken } from '@openagentemail/core'
import { toolsetOf } from '@openagentemail/mcp'
import type { AdminCaller } from '@openagentemail/policy'
import { agentOperations } from '@openagentemail/tool-schema'
import type { Backend } from './backend.ts'
import type { ServerSettings } from './settings.ts'

// Attachments travel as base64, which is a third larger.
const BODY_BYTES_PER_MAIL_BYTE = 1.4
const LEAST_BODY_BYTES = 16 * 2 ** 20

/** By hash, so that looking a guess up takes no longer for being nearly right. */
export function adminsByHash(keys: string[]): Map<string, AdminCaller> {
  return new Map(
    keys.map(hashToken).map((hash) => [
      hash,
      // Short enough to say nothing of the key, as it is stored.
      { kind: 'admin', key: `admin:${hash.slice(0, 6)}`, stillValid: async () => true },
    ]),
  )
}

export function createAgentBackend(
  core: Core,
  settings: ServerSettings,
  admins: Map<string, AdminCaller>,
): Backend {
  const tools = toolsetOf(agentOperations)
  return {
    operations: agentOperations,
    domains: core.domains,
    maxBodyBytes: Math.max(
      LEAST_BODY_BYTES,
      Math.ceil(settings.MAX_MESSAGE_BYTES * BODY_BYTES_PER_MAIL_BYTE),
    ),
    authenticate: async (token) => admins.get(hashToken(token)) ?? core.authenticate(token),
    toolsFor: () => tools,
    run: core.run,
    limit: core.limit,
    publish: core.publish,
    subscribe: core.subscribe,
  }
}
