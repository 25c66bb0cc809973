import { createHmac } from 'node:crypto'
import type { Context } from '../context.ts'
import type { WebhookRow } from './tables.ts'

function hmac(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex')
}

export function derive(root: string, id: string, epoch: number): string {
  return `whs_${hmac(root, `webhook-signing-v1\n${id}\n${epoch}`)}`
}

function rootOf({ settings, signingSecret }: Context): string {
  return settings.WEBHOOK_SIGNING_SECRET ?? signingSecret
}

/** Those that sign, the current one first. */
export function rootsOf(context: Context): string[] {
  return [rootOf(context), context.settings.WEBHOOK_SIGNING_SECRET_PREVIOUS ?? []].flat()
}

export function secretOf(context: Context, { id, epoch, importedSecrets }: WebhookRow): string {
  return importedSecrets?.[epoch] ?? derive(rootOf(context), id, epoch)
}

/** When the secret before this one stops signing, or null if it has. */
export function overlapEnd({ now }: Context, { overlapUntil }: WebhookRow): string | null {
  return overlapUntil && overlapUntil > now() ? overlapUntil.toISOString() : null
}

/** One `v1` for each secret that the receiver may hold, the current one first. */
export function signatureHeader(context: Context, webhook: WebhookRow, body: string): string {
  const epochs = overlapEnd(context, webhook) ? [webhook.epoch, webhook.epoch - 1] : [webhook.epoch]
  const secrets = new Set([
    secretOf(context, webhook),
    ...epochs.flatMap((epoch) => webhook.importedSecrets?.[epoch] ?? []),
    ...rootsOf(context).flatMap((root) => epochs.map((epoch) => derive(root, webhook.id, epoch))),
  ])
  const time = Math.floor(context.now().getTime() / 1000)
  return [`t=${time}`, ...[...secrets].map((secret) => `v1=${hmac(secret, `${time}.${body}`)}`)].join(',')
}
