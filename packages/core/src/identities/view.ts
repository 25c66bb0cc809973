import type { Identity } from '@openagentemail/tool-schema'
import type { IdentityRow } from './tables.ts'

export function pushTierWarning(tier: number): string | undefined {
  if (tier < 3) return undefined
  return 'Tier 3 puts mail previews, codes and links in push notifications, where the push service and a lock screen show them.'
}

export function toIdentity(row: IdentityRow, parentAddress?: string | null): Identity {
  return {
    address: row.address,
    name: row.name ?? undefined,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString(),
    canNotifyUser: row.canNotifyUser || undefined,
    pushContentTier: row.pushContentTier,
    pushContentTierWarning: pushTierWarning(row.pushContentTier),
    scopes: row.scopes ?? undefined,
    parentIdentity: parentAddress ?? undefined,
    childLimit: row.childLimit ?? undefined,
  }
}
