import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { vi } from 'vitest'

const receiver = await startWebhookReceiver()

export const env = {
  WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
  WEBHOOK_ALLOWED_PORTS: receiver.port,
  WEBHOOK_RATE_READ_PER_MIN: 0,
}

export async function furnish({ admin }, { address }, secret) {
  const { url } = receiver.endpoint()
  const { id } = await admin.createWebhook({
    url,
    address,
    events: ['approval.requested'],
    description: secret,
  })
  const ping = await vi.waitUntil(async () => (await admin.getWebhook({ id })).lastDelivery, 30_000)
  // Paused, so that no delivery changes it between two snapshots.
  await admin.disableWebhook({ id })
  return { '/v1/webhooks': id, '/v1/webhooks/deliveries': ping.deliveryId }
}
