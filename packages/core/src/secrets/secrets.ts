import { createHash, createHmac, randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import { secrets } from './tables.ts'

export function randomSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url')
}

/** Tokens are long and random, so a plain hash is as strong as a slow one. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

export function mac(secret: string, ...parts: string[]): string {
  return createHmac('sha256', secret).update(parts.join('\n')).digest('base64url')
}

/** The secret of that name, generated on first use. Replicas that race agree on one. */
export async function storedSecret(
  { orm }: Database,
  name: string,
  generate: () => string | Promise<string> = randomSecret,
): Promise<string> {
  for (;;) {
    const [stored] = await orm.select().from(secrets).where(eq(secrets.name, name))
    if (stored) return stored.value
    await orm
      .insert(secrets)
      .values({ name, value: await generate() })
      .onConflictDoNothing()
  }
}
