import { oauthGrants, oauthTokens } from '../access/tables.ts'
import type { Context } from '../context.ts'
import { delegations } from '../delegations/tables.ts'
import type { OldDelegation, OldOAuth } from './formats.ts'
import { liveOwners, NO_OWNER } from './owners.ts'
import { insertAll, record, recorded } from './records.ts'
import type { Tally } from './tally.ts'

type Token = typeof oauthTokens.$inferInsert & { address: string }

function tokensOf({ access, refresh, codes }: OldOAuth): Token[] {
  const bearers = (kind: Token['kind'], tokens: OldOAuth['access']): Token[] =>
    Object.entries(tokens).map(([hash, { aud, ...token }]) => ({ ...token, hash, kind, audience: aud }))
  return [
    ...bearers('access', access),
    ...bearers('refresh', refresh),
    ...Object.entries(codes).map(
      ([hash, { resource, ...code }]): Token => ({ ...code, hash, kind: 'code', audience: resource }),
    ),
  ]
}

/** A grant's tokens come with it, once: any that is missing later was spent or revoked here. */
export async function importOAuth(context: Context, file: OldOAuth, tally: Tally): Promise<void> {
  const { db, now, settings } = context
  const all = Object.entries(file.grants)
  const earlier = await recorded(db, 'grant', Object.keys(file.grants))
  const owners = await liveOwners(
    context,
    all.map(([, { address }]) => address),
  )
  const tokens = tokensOf(file).filter(
    ({ grantId, address, expiresAt }) =>
      expiresAt > now().getTime() && file.grants[grantId]?.address === address,
  )
  const inUse = new Set(tokens.map(({ grantId }) => grantId))
  const grants = all.flatMap(([id, { address, clientId, clientName, createdAt, lastUsedAt }]) => {
    const identityId = owners.get(address)
    if (earlier.has(id)) return []
    if (!identityId) tally.leaveOut(`grant ${id}`, NO_OWNER)
    else if (!inUse.has(id)) tally.leaveOut(`grant ${id}`, 'All its tokens have expired.')
    else
      return {
        id,
        identityId,
        clientId,
        clientName: clientName ?? clientId,
        createdAt,
        refreshedAt: lastUsedAt,
      }
    return []
  })
  const ids = new Set(grants.map(({ id }) => id))
  const kept = tokens.filter(({ grantId }) => ids.has(grantId))
  const here = tokens.filter(({ grantId }) => ids.has(grantId) || earlier.has(grantId))
  for (const audience of new Set(here.map(({ audience }) => audience))) {
    if (settings.MCP_PUBLIC_URL && audience !== `${settings.MCP_PUBLIC_URL}/mcp`)
      tally.warn(audience, 'OAuth tokens work only at this URL, and MCP_PUBLIC_URL names another.')
  }
  tally.count('OAuth grants', await insertAll(db, oauthGrants, grants), earlier.size)
  await insertAll(db, oauthTokens, kept)
  await record(
    db,
    'grant',
    grants.map(({ id }) => ({ name: id })),
  )
}

export async function importDelegations(context: Context, all: OldDelegation[], tally: Tally): Promise<void> {
  const { db } = context
  const earlier = await recorded(
    db,
    'delegation',
    all.map(({ id }) => id),
  )
  const owners = await liveOwners(
    context,
    all.flatMap(({ mailbox, grantee }) => [mailbox, grantee]),
  )
  const rows = all.flatMap(({ scopes, ...grant }) => {
    const [mailboxId, granteeId] = [owners.get(grant.mailbox), owners.get(grant.grantee)]
    if (earlier.has(grant.id)) return []
    if (!mailboxId || !granteeId) tally.leaveOut(grant.id, NO_OWNER)
    else if (scopes.length === 0 || scopes.some((scope) => scope !== 'read:messages'))
      tally.leaveOut(grant.id, 'A delegation’s only scope is read:messages.')
    else return { ...grant, mailboxId, granteeId }
    return []
  })
  tally.count('Delegations', await insertAll(db, delegations, rows), earlier.size)
  await record(
    db,
    'delegation',
    rows.map(({ id }) => ({ name: id })),
  )
}
