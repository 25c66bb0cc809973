import { domainOf } from '@openagentemail/tool-schema'
import { catchAllAddress } from '../catch-all/settings.ts'
import { type Context, runHook } from '../context.ts'
import { toMailbox } from '../identities/directory.ts'
import type { IdentityRow, identities } from '../identities/tables.ts'
import type { OldIdentity } from './formats.ts'
import { addIdentities, liveOwners, liveRows, rowsAt } from './owners.ts'
import { recorded } from './records.ts'
import type { Tally } from './tally.ts'

// Not today's list: a name that meant nothing to 0.x must not start to open something here.
const OLD_SCOPES: unknown[] = ['read:messages', 'messages:send', 'identities:create']

function hasUnknownScope({ scopes }: OldIdentity): boolean {
  return scopes?.some((scope) => !OLD_SCOPES.includes(scope)) ?? false
}

function toRow(old: OldIdentity): typeof identities.$inferInsert {
  const { address, name, tokenHash, createdAt, pushContentTier, scopes } = old
  return {
    address,
    name,
    tokenHash,
    createdAt,
    pushContentTier,
    canNotifyUser: old.canNotifyUser ?? false,
    scopes: hasUnknownScope(old) ? [] : scopes && [...new Set(scopes as string[])],
  }
}

async function newcomers(
  context: Context,
  all: OldIdentity[],
  tally: Tally,
): Promise<[OldIdentity[], number]> {
  const addresses = all.map(({ address }) => address)
  const earlier = await recorded(context.db, 'identity', addresses)
  const former = await recorded(context.db, 'former', addresses)
  const rows = await rowsAt(context, addresses)
  const taken = new Set(rows.flatMap(({ address, id }) => (former.get(address) === id ? [] : address)))
  const seen = new Set<string>()
  const fresh: OldIdentity[] = []
  for (const old of all) {
    const { address } = old
    if (seen.has(address)) tally.leaveOut(address, 'identities.json lists it twice. The first one counts.')
    else if (address === catchAllAddress(context.settings))
      tally.leaveOut(address, 'The catch-all mailbox itself cannot be an identity.')
    else if (!taken.has(address)) fresh.push(old)
    else if (!earlier.has(address))
      tally.leaveOut(address, 'This server has, or had, its own identity at this address.')
    seen.add(address)
  }
  return [fresh, earlier.size]
}

async function addChildren(context: Context, children: OldIdentity[]): Promise<IdentityRow[]> {
  const addresses = children.flatMap(({ parentIdentity }) => parentIdentity ?? [])
  const [imported, live] = [
    await recorded(context.db, 'identity', addresses),
    await liveOwners(context, addresses),
  ]
  const rows = children.map((child) => {
    const parent = child.parentIdentity ?? ''
    if (live.has(parent)) return { ...toRow(child), parentId: live.get(parent) }
    return { ...toRow(child), formerParentId: imported.get(parent) }
  })
  return addIdentities(context, 'identity', rows)
}

async function announce(context: Context, added: IdentityRow[]): Promise<void> {
  const { db, hooks, now } = context
  // Plans made while the table was small would read all of it for each identity.
  await db.query('analyze identities')
  // 0.x has already raised whatever this mail called for.
  await db.query(`update catch_all_mail set old = true where state = 'unclaimed' and address = any($1)`, [
    added.map(({ address }) => address),
  ])
  for (const row of added) await runHook(hooks.identityCreated, toMailbox(row, now()))
}

/** At every import for as long as it holds, as nobody may have seen the summary of a first start. */
async function warnAbout(context: Context, all: OldIdentity[], tally: Tally): Promise<void> {
  const listed = new Map(all.toReversed().map((old) => [old.address, old]))
  for (const { address, scopes, parentId } of await liveRows(context, [...listed.keys()])) {
    const old = listed.get(address) as OldIdentity
    if (hasUnknownScope(old) && scopes?.length === 0)
      tally.warn(
        address,
        'It has an unknown scope, so its token opens nothing, as in 0.x. Rotate it with scopes.',
      )
    if (old.parentIdentity && parentId === null)
      tally.warn(address, 'Its parent is not here, so it has none.')
    if (!context.domains.includes(domainOf(address)))
      tally.warn(address, 'It gets no mail, as its domain is in neither DOMAIN nor EXTRA_DOMAINS.')
  }
}

export async function importIdentities(context: Context, all: OldIdentity[], tally: Tally): Promise<void> {
  const [fresh, earlier] = await newcomers(context, all, tally)
  const parents = fresh.flatMap((old) => (old.parentIdentity ? [] : toRow(old)))
  const children = fresh.filter(({ parentIdentity }) => parentIdentity)
  const added = [
    ...(await addIdentities(context, 'identity', parents)),
    ...(await addChildren(context, children)),
  ]
  const addresses = new Set(added.map(({ address }) => address))
  for (const { address } of fresh) {
    if (!addresses.has(address)) tally.leaveOut(address, 'Another identity has the same token or address.')
  }
  if (added.length > 0) await announce(context, added)
  await warnAbout(context, all, tally)
  tally.count('Identities', added.length, earlier)
}
