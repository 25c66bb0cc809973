import type { Handler, IdentityCaller } from '@openagentemail/policy'
import { ApiError, canonicalDomain, domainOf, type OperationNamed } from '@openagentemail/tool-schema'
import { and, count, eq } from 'drizzle-orm'
import { type Context, runHook } from '../context.ts'
import { placeholders } from '../database/placeholders.ts'
import { hashToken, randomSecret } from '../secrets/secrets.ts'
import { type IdentityDirectory, isLive, TOKEN_PREFIX, toMailbox } from './directory.ts'
import { randomLocalpart } from './random-localpart.ts'
import { removeIdentity } from './remove.ts'
import { childScopes, knownScopes, requireMayNotify } from './scopes.ts'
import { type IdentityRow, identities } from './tables.ts'
import { toIdentity } from './view.ts'

const DEFAULT_CHILD_LIMIT = 50
// Whoever reads these can get a TLS certificate for the domain (CA/Browser Forum, 3.2.2.4.4) or speak for it.
const OWNER_ONLY = new Set(['abuse', 'admin', 'administrator', 'hostmaster', 'postmaster', 'webmaster'])

type NewIdentity = Omit<IdentityRow, 'id' | 'address' | 'pushContentTier' | 'removedAt' | 'formerParentId'>

export function newToken(): { token: string; tokenHash: string } {
  const token = TOKEN_PREFIX + randomSecret(24)
  return { token, tokenHash: hashToken(token) }
}

export function secondsFrom(at: Date, seconds: number | null | undefined): Date | null {
  return seconds ? new Date(at.getTime() + seconds * 1000) : null
}

function chooseDomain(allowed: string[], wanted: string | undefined): string {
  const domain = wanted === undefined ? allowed[0] : canonicalDomain(wanted)
  if (domain && allowed.includes(domain)) return domain
  throw new ApiError('invalid_domain', `domain must be one of: ${allowed.join(', ')}.`)
}

export function createIdentityHandler(
  context: Context,
  directory: IdentityDirectory,
  reservedAddress: string | undefined,
): Handler<OperationNamed<'createIdentity'>> {
  const { db, now } = context
  const insert = db.orm
    .insert(identities)
    .values(placeholders(identities, 'id', 'pushContentTier', 'removedAt', 'formerParentId'))
    .onConflictDoNothing()
    .returning()
    .prepare('create_identity')

  async function claim(
    fields: NewIdentity,
    localpart: string | undefined,
    domain: string,
  ): Promise<IdentityRow> {
    for (;;) {
      const address = `${localpart ?? randomLocalpart()}@${domain}`
      if (address === reservedAddress) {
        throw new ApiError(
          'address_exists',
          `${address} is the catch-all mailbox itself. Choose another localpart.`,
        )
      }
      const [row] = await insert.execute({ address, ...fields })
      if (row) return row
      const holder = await directory.find(address)
      if (holder?.removed) await removeIdentity(context, holder.id)
      else if (localpart) {
        throw new ApiError(
          'address_exists',
          `${address} is taken. Choose another localpart, or omit it for a random one.`,
        )
      }
    }
  }

  async function requireRoomForChild({ mailbox }: IdentityCaller): Promise<void> {
    await db.lock(`children:${mailbox.id}`)
    const limit = (await directory.details(mailbox)).childLimit ?? DEFAULT_CHILD_LIMIT
    if (limit === 0) return
    const [children] = await db.orm
      .select({ count: count() })
      .from(identities)
      .where(and(eq(identities.parentId, mailbox.id), isLive(now())))
    if ((children?.count ?? 0) < limit) return
    throw new ApiError(
      'child_limit_reached',
      `You have ${limit} addresses, the most allowed. Reuse one, or use ${mailbox.address.replace('@', '+anything@')}.`,
      { limit },
    )
  }

  return async (input, { caller }) => {
    const parent = caller.kind === 'identity' ? caller : undefined
    if (parent && input.canNotifyUser) {
      throw new ApiError(
        'forbidden: admin key required for canNotifyUser',
        'Leave canNotifyUser out, or ask the owner.',
      )
    }
    if (parent && OWNER_ONLY.has(input.localpart ?? '')) {
      throw new ApiError(
        'forbidden: admin key required',
        `Only the owner can create ${input.localpart}@. Choose another.`,
      )
    }
    const domain = chooseDomain(parent ? [domainOf(parent.mailbox.address)] : context.domains, input.domain)
    const scopes = parent
      ? childScopes(parent.scopes, input.scopes)
      : input.scopes
        ? knownScopes(input.scopes)
        : null
    if (input.canNotifyUser) requireMayNotify(scopes)

    const { token, tokenHash } = newToken()
    const fields = {
      name: input.name ?? null,
      tokenHash,
      scopes,
      parentId: parent?.mailbox.id ?? null,
      childLimit: parent ? null : (input.childLimit ?? null),
      canNotifyUser: input.canNotifyUser ?? false,
      createdAt: now(),
      expiresAt: secondsFrom(now(), input.expiresInSec),
    }
    const row = parent
      ? await db.transaction(() =>
          requireRoomForChild(parent).then(() => claim(fields, input.localpart, domain)),
        )
      : await claim(fields, input.localpart, domain)
    await runHook(context.hooks.identityCreated, toMailbox(row, now()))
    const { createdAt: _, ...identity } = toIdentity(row, parent?.mailbox.address)
    return { ...identity, token }
  }
}
