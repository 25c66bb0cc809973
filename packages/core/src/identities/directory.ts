import { isDeepStrictEqual } from 'node:util'
import type { IdentityCaller, Mailbox } from '@openagentemail/policy'
import { mailboxAddress } from '@openagentemail/tool-schema'
import { desc, eq, type SQL, sql } from 'drizzle-orm'
import { identityCallerKey } from '../access/topics.ts'
import type { Context } from '../context.ts'
import { memoUntil } from '../database/memo.ts'
import { ONE_ROW } from '../database/placeholders.ts'
import { hashToken } from '../secrets/secrets.ts'
import { type IdentityRow, identities } from './tables.ts'

export const TOKEN_PREFIX = 'oa_'

/** Published by every change to an existing identity. */
export const IDENTITIES_TOPIC = 'identities'

export interface IdentityDirectory {
  /** The newest identity with exactly this address, even a removed one. */
  find(address: string): Promise<Mailbox | undefined>
  /** The live identity that mail to this address belongs to. */
  recipient(address: string): Promise<Mailbox | undefined>
  /** Everything stored about an identity. */
  details(mailbox: Pick<Mailbox, 'id'>): Promise<IdentityRow>
  authenticate(token: string): Promise<IdentityCaller | undefined>
}

/** An expired identity is gone at once, whether or not the job that clears up has run. */
export function isLive(at: Date): SQL {
  return sql`${identities.removedAt} is null and coalesce(${identities.expiresAt} > ${at}, true)`
}

const mailboxColumns = {
  id: identities.id,
  address: identities.address,
  parentId: identities.parentId,
  expiresAt: identities.expiresAt,
  removedAt: identities.removedAt,
}

export type MailboxRow = Pick<IdentityRow, keyof typeof mailboxColumns>

export function toMailbox(row: MailboxRow, at: Date): Mailbox {
  const removed = row.removedAt !== null || (row.expiresAt !== null && row.expiresAt <= at)
  return { id: row.id, address: row.address, parentId: row.parentId, removed }
}

export function createDirectory({ db, now }: Context): IdentityDirectory {
  const { orm } = db
  const byAddress = orm
    .select(mailboxColumns)
    .from(identities)
    .where(eq(identities.address, sql.placeholder('address')))
    .orderBy(desc(identities.id))
    .limit(ONE_ROW)
    .prepare('identity_by_address')
  const byToken = orm
    .select({ ...mailboxColumns, scopes: identities.scopes })
    .from(identities)
    .where(eq(identities.tokenHash, sql.placeholder('tokenHash')))
    .prepare('identity_by_token')
  const byId = orm
    .select()
    .from(identities)
    .where(eq(identities.id, sql.placeholder('id')))
    .prepare('identity_by_id')

  // A removed identity's address can be created again without notice.
  const rowByAddress = memoUntil(
    db,
    IDENTITIES_TOPIC,
    async (address) => (await byAddress.execute({ address }))[0],
    (row) => row.removedAt === null,
  )
  const rowByToken = memoUntil(
    db,
    IDENTITIES_TOPIC,
    async (tokenHash) => (await byToken.execute({ tokenHash }))[0],
  )
  const rowById = memoUntil(db, IDENTITIES_TOPIC, async (id) => (await byId.execute({ id }))[0])

  const directory: IdentityDirectory = {
    async find(address) {
      const row = await rowByAddress(address)
      return row && toMailbox(row, now())
    },
    async recipient(address) {
      const mailbox = await directory.find(mailboxAddress(address))
      return mailbox?.removed ? undefined : mailbox
    },
    async details({ id }) {
      const row = await rowById(String(id))
      if (!row) throw new Error(`Identity ${id} has no row.`)
      return row
    },
    async authenticate(token) {
      if (!token.startsWith(TOKEN_PREFIX)) return undefined
      const row = await rowByToken(hashToken(token))
      const mailbox = row && toMailbox(row, now())
      if (!mailbox || mailbox.removed) return undefined
      return {
        kind: 'identity',
        key: identityCallerKey(mailbox.id),
        mailbox,
        scopes: row.scopes,
        // A child's scopes can shrink under the same token.
        stillValid: async () => isDeepStrictEqual((await directory.authenticate(token))?.scopes, row.scopes),
      }
    },
  }
  return directory
}
