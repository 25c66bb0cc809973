import { randomBytes } from 'node:crypto'
import type { Handlers } from '@openagentemail/policy'
import { ApiError, type deviceOperations } from '@openagentemail/tool-schema'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { randomSecret } from '../secrets/secrets.ts'
import type { Ntfy } from './ntfy.ts'
import { notifyDevices } from './tables.ts'

function requireOwnServer(ntfy: Ntfy | undefined): Ntfy {
  if (!ntfy)
    throw new ApiError('notifications_disabled', 'Pairing needs your own ntfy server: set NTFY_ENABLED.')
  if (ntfy.managesUsers) return ntfy
  throw new ApiError(
    'notifications_unconfigured',
    'Pairing needs NTFY_ENABLED, with NTFY_ADMIN_PASSWORD or an ntfy admin’s NTFY_TOKEN.',
  )
}

export function deviceHandlers(
  { db, settings, now }: Context,
  ntfy: Ntfy | undefined,
): Handlers<typeof deviceOperations> {
  return {
    async getNotifySetup(_, { mailbox }) {
      const pushPolicy = settings.PUSH_POLICY
      if (!ntfy) return { pushPolicy, ntfy: null }
      const { serverUrl, topics } = ntfy
      const agentTopic = mailbox && ntfy.agentTopic?.(mailbox)
      const canPairDevices = ntfy.managesUsers && serverUrl.startsWith('https:')
      return { pushPolicy, ntfy: { serverUrl, topics, agentTopic, canPairDevices } }
    },

    async pairDevice({ publicUrl, displayName }) {
      const { serverUrl, topics, request } = requireOwnServer(ntfy)
      if (new URL(publicUrl).href.replace(/\/+$/, '') !== serverUrl) {
        throw new ApiError(
          'notify_public_url_mismatch',
          `publicUrl must be NOTIFY_PUBLIC_URL, which is ${serverUrl}.`,
        )
      }
      const name = randomBytes(12).toString('hex')
      const device = { id: `dev_${name}`, displayName: displayName || 'Phone', username: `phone-${name}` }
      const { username } = device
      const password = randomSecret(18)
      // A failure part of the way leaves at most a login whose password nobody was told.
      await request('POST', '/v1/users', { username, password })
      for (const topic of Object.values(topics))
        await request('PUT', '/v1/users/access', { username, topic, permission: 'read-only' })
      await db.orm.insert(notifyDevices).values({ ...device, createdAt: now() })
      const login = { serverUrl, username, password, topics }
      return { ...device, ...login, qrPayload: JSON.stringify(login) }
    },

    async listDevices() {
      const rows = await db.orm.select().from(notifyDevices).orderBy(notifyDevices.createdAt)
      return { devices: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })) }
    },

    async unpairDevice({ id }) {
      const [device] = await db.orm.select().from(notifyDevices).where(eq(notifyDevices.id, id))
      if (!device) throw new ApiError('not_found', 'No device has this id. List the devices to get the ids.')
      await requireOwnServer(ntfy)
        .request('DELETE', '/v1/users', { username: device.username })
        .catch((error: unknown) => {
          // ntfy's answer when the user is already gone.
          if (!(error instanceof ApiError && error.details.ntfyStatus === 400)) throw error
        })
      await db.orm.delete(notifyDevices).where(eq(notifyDevices.id, id))
      return {}
    },
  }
}
