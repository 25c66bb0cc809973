import * as v from 'valibot'
import { address, described, line, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const topics = v.object({ userAlerts: v.string(), userLow: v.string() })
const device = v.object({ id: v.string(), displayName: v.string(), username: v.string() })

const getNotifySetup = defineOperation({
  name: 'getNotifySetup',
  description: 'Where notifications are pushed, and what to subscribe to in the ntfy app.',
  route: { method: 'GET', path: '/v1/notify/setup' },
  input: v.strictObject({ address: v.optional(described(address, 'Also give this identity’s topic.')) }),
  output: v.object({
    pushPolicy: v.picklist(['otp', 'all', 'none']),
    ntfy: described(
      v.nullable(
        v.object({
          serverUrl: v.string(),
          topics,
          agentTopic: v.optional(v.string()),
          canPairDevices: described(v.boolean(), 'Whether each phone can be given a login of its own.'),
        }),
      ),
      'null until NTFY_TOPIC_URL or NTFY_ENABLED is set.',
    ),
  }),
  example: {},
  access: { needs: 'admin', mailbox: { field: 'address', reach: 'own' } },
  tier: 'read',
})

const pairDevice = defineOperation({
  name: 'pairDevice',
  description: 'Make an ntfy login for a phone, which can only read the owner’s topics. It is shown once.',
  route: { method: 'POST', path: '/v1/notify/devices', status: 201 },
  input: v.strictObject({
    publicUrl: v.pipe(
      line(1, 2048),
      v.check((url) => /^https:\/\//i.test(url) && URL.canParse(url), 'must be an https:// URL'),
      v.description('The ntfy server as the phone reaches it: NOTIFY_PUBLIC_URL.'),
    ),
    displayName: v.optional(line(0, 80)),
  }),
  output: v.object({
    ...device.entries,
    password: v.string(),
    serverUrl: v.string(),
    topics,
    qrPayload: described(v.string(), 'serverUrl, username, password and topics, as JSON for a QR code.'),
  }),
  example: { publicUrl: 'https://ntfy.example.com', displayName: 'Work phone' },
  access: { needs: 'admin' },
  tier: 'critical',
})

const listDevices = defineOperation({
  name: 'listDevices',
  description: 'List paired phones, oldest first.',
  route: { method: 'GET', path: '/v1/notify/devices' },
  input: v.strictObject({}),
  output: v.object({ devices: v.array(v.object({ ...device.entries, createdAt: time })) }),
  example: {},
  access: { needs: 'admin' },
  tier: 'read',
})

const unpairDevice = defineOperation({
  name: 'unpairDevice',
  description: 'Delete a phone’s ntfy login.',
  route: { method: 'DELETE', path: '/v1/notify/devices/:id', status: 204 },
  input: v.strictObject({ id: text(1, 64) }),
  output: v.object({}),
  example: { id: 'dev_3c8e1f5a7b2d9046e1a4c7f0' },
  access: { needs: 'admin' },
  tier: 'critical',
})

export const deviceOperations = [getNotifySetup, pairDevice, listDevices, unpairDevice] as const
