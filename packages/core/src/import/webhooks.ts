import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { WEBHOOKS_TOPIC } from '../webhooks/events.ts'
import type { Webhooks } from '../webhooks/feature.ts'
import { derive, rootsOf } from '../webhooks/signature.ts'
import { type WebhookRow, webhooks } from '../webhooks/tables.ts'
import { allowsPrivateTargets } from '../webhooks/target.ts'
import type { OldWebhook } from './formats.ts'
import { liveOwners, NO_OWNER } from './owners.ts'
import { insertAll, record, recorded } from './records.ts'
import type { Tally } from './tally.ts'

const PREFIX_LENGTH = 8
/** A resting webhook keeps its events, where a receiver would refuse a wrong signature for good. */
const UNTIL_MENDED = new Date('9999-01-01T00:00:00Z')
const NO_ROOT =
  'No secret in the settings gives this webhook’s secret, so its events are held. Set IMPORT_SIGNING_SECRET to the ' +
  'old one, restart and import again. Or give the receiver the new secret, and test the webhook.'

/** Undefined when no root fits. Null when today's roots do, so that nothing needs keeping. */
function oldSecrets(context: Context, old: OldWebhook): WebhookRow['importedSecrets'] | undefined {
  const { id, epoch, secretPrefix } = old
  const { IMPORT_SIGNING_SECRET, TASK_SIGNING_SECRET, SMTP_PASS, IMAP_PASS } = context.settings
  const fits = (root: string | undefined): boolean =>
    root !== undefined && derive(root, id, epoch).startsWith(secretPrefix.slice(0, PREFIX_LENGTH))
  if (rootsOf(context).some(fits)) return null
  const root = [IMPORT_SIGNING_SECRET, TASK_SIGNING_SECRET, SMTP_PASS, IMAP_PASS].find(fits)
  if (!root) return undefined
  const epochs = epoch > 0 ? [epoch, epoch - 1] : [epoch]
  return Object.fromEntries(epochs.map((number) => [number, derive(root, id, number)]))
}

/** Gives a webhook that came without its secret that secret, unless it has been rotated since. */
async function mend(context: Context, feature: Webhooks, old: OldWebhook, tally: Tally): Promise<void> {
  const { orm } = context.db
  const unrotated = and(eq(webhooks.id, old.id), eq(webhooks.epoch, old.epoch))
  const [row] = await orm.select().from(webhooks).where(unrotated).for('no key update')
  if (!row || row.importedSecrets) return
  const importedSecrets = oldSecrets(context, old)
  const isHeld = row.restsUntil?.getTime() === UNTIL_MENDED.getTime()
  if (importedSecrets === undefined) return isHeld ? tally.warn(old.id, NO_ROOT) : undefined
  await orm
    .update(webhooks)
    .set({ importedSecrets, restsUntil: isHeld ? null : row.restsUntil })
    .where(unrotated)
  if (isHeld && row.state !== 'disabled') await feature.release(old.id)
}

export async function importWebhooks(
  context: Context,
  feature: Webhooks,
  all: OldWebhook[],
  tally: Tally,
): Promise<void> {
  const { db, settings } = context
  await db.lock(WEBHOOKS_TOPIC)
  const earlier = await recorded(
    db,
    'webhook',
    all.map(({ id }) => id),
  )
  const owners = await liveOwners(
    context,
    all.map(({ address }) => address),
  )
  const rows: Array<typeof webhooks.$inferInsert> = []
  for (const old of all) {
    const identityId = owners.get(old.address)
    if (identityId && old.privateTargetGranted && !allowsPrivateTargets(settings))
      tally.warn(
        old.id,
        'Its target is private, which needs WEBHOOK_ALLOW_PRIVATE_TARGETS and no public edge.',
      )
    if (earlier.has(old.id)) await mend(context, feature, old, tally)
    else if (!identityId) tally.leaveOut(old.id, NO_OWNER)
    else {
      const importedSecrets = oldSecrets(context, old)
      if (importedSecrets === undefined) tally.warn(old.id, NO_ROOT)
      rows.push({
        ...old,
        identityId,
        importedSecrets,
        restsUntil: importedSecrets === undefined ? UNTIL_MENDED : null,
        disabledReason: old.state === 'disabled' ? old.disabledReason : null,
        updatedAt: old.updatedAt ?? old.createdAt,
      })
    }
  }
  tally.count('Webhooks', await insertAll(db, webhooks, rows), earlier.size)
  await record(
    db,
    'webhook',
    rows.map(({ id }) => ({ name: id })),
  )
  await db.publish(WEBHOOKS_TOPIC)
}
