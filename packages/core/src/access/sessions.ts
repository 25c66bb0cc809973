import type { AdminCaller, Caller } from '@openagentemail/policy'
import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { guardedBy } from '../failures.ts'
import { type IdentityDirectory, toMailbox } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'
import { hashToken, mac, randomSecret } from '../secrets/secrets.ts'
import { sessions } from './tables.ts'
import { accessTopic } from './topics.ts'

const LIFETIME_SEC = { session: 30 * 24 * 3600, link: 600 }
const MAX_PER_IDENTITY = 20

type Kind = keyof typeof LIFETIME_SEC

/** An admin key or an identity's own token. */
interface Credential {
  hash: string
  caller: Caller
}

export interface Issued {
  /** Two halves, joined by a dot. */
  secret: string
  lifetimeSec: number
  caller: Caller
}

/** Each gives undefined for a secret that is not valid. An OAuth token is never valid here. */
export interface Sessions {
  /** Takes an admin key, an identity token, or a link's secret, which it uses up. */
  signIn(secret: string): Promise<Issued | undefined>
  createLink(token: string): Promise<Issued | undefined>
  authenticate(secret: string): Promise<Caller | undefined>
  signOut(secret: string): Promise<void>
}

/** `admins` is by the hash of each key. */
export function createSessions(
  { db, log, now }: Context,
  directory: IdentityDirectory,
  admins: ReadonlyMap<string, AdminCaller>,
): Sessions {
  const guarded = guardedBy(log)

  async function credentialOf(token: string): Promise<Credential | undefined> {
    const hash = hashToken(token)
    const caller = admins.get(hash) ?? (await directory.authenticate(token))
    return caller && { hash, caller }
  }

  async function issue(kind: Kind, { hash, caller }: Credential): Promise<Issued> {
    const secret = `${randomSecret()}.${randomSecret()}`
    const lifetimeSec = LIFETIME_SEC[kind]
    const identityId = caller.kind === 'identity' ? caller.mailbox.id : null
    await db.query(
      `delete from sessions where hash in (
         select hash from sessions where identity_id = $1 order by expires_at desc offset ${MAX_PER_IDENTITY - 1})`,
      [identityId],
    )
    await db.orm.insert(sessions).values({
      hash: hashToken(secret),
      kind,
      identityId,
      binding: mac(secret, hash),
      expiresAt: new Date(now().getTime() + lifetimeSec * 1000),
    })
    return { secret, lifetimeSec, caller }
  }

  /** The key or token that made it, if that still holds. */
  async function makerOf(kind: Kind, secret: string): Promise<Credential | undefined> {
    const [row] = await db.orm
      .select({ binding: sessions.binding, identity: identities })
      .from(sessions)
      .leftJoin(identities, eq(identities.id, sessions.identityId))
      .where(
        and(eq(sessions.hash, hashToken(secret)), eq(sessions.kind, kind), gt(sessions.expiresAt, now())),
      )
    if (!row) return undefined
    const { binding, identity } = row
    const hash = (identity ? [identity.tokenHash] : [...admins.keys()]).find(
      (hash) => hash && mac(secret, hash) === binding,
    )
    if (!hash) return undefined
    const stillValid = async (): Promise<boolean> => (await makerOf(kind, secret)) !== undefined
    const admin = admins.get(hash)
    if (!identity) return admin && { hash, caller: { ...admin, stillValid } }
    const mailbox = toMailbox(identity, now())
    if (mailbox.removed) return undefined
    const key = `identity:${mailbox.id}`
    return { hash, caller: { kind: 'identity', key, mailbox, scopes: identity.scopes, stillValid } }
  }

  /** Of two requests that race, only the one that deleted the row gets the credential. */
  async function useUp(kind: Kind, secret: string): Promise<Credential | undefined> {
    const maker = await makerOf(kind, secret)
    if (!maker) return undefined
    const deleted = await db.orm
      .delete(sessions)
      .where(eq(sessions.hash, hashToken(secret)))
      .returning()
    return deleted.length > 0 ? maker : undefined
  }

  return {
    signIn: guarded(async (secret) => {
      const credential = (await credentialOf(secret)) ?? (await useUp('link', secret))
      return credential && issue('session', credential)
    }),
    createLink: guarded(async (token) => {
      const credential = await credentialOf(token)
      return credential && issue('link', credential)
    }),
    authenticate: guarded(async (secret) => (await makerOf('session', secret))?.caller),
    signOut: guarded(async (secret) => {
      const ended = await useUp('session', secret)
      if (ended) await db.publish(accessTopic(ended.caller.key))
    }),
  }
}
