import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'

const MAX_MEMORY = 2 ** 30 + 2 ** 20
const MIN_KEY_BYTES = 16

interface Cost {
  N: number
  r: number
  p: number
}

/** Gives `scrypt:N:r:p:salt:hash`. */
export async function hashPassword(password: string): Promise<string> {
  const cost = { N: 32768, r: 8, p: 1 }
  const salt = randomBytes(16)
  const key = await derive(password.normalize('NFC'), salt, 32, cost)
  return `scrypt:${cost.N}:${cost.r}:${cost.p}:${salt.toString('base64url')}:${key.toString('base64url')}`
}

/** False for a malformed hash too: `isPasswordHash` tells the two apart. */
export async function checkPassword(password: string, hash: string): Promise<boolean> {
  const parsed = parseHash(hash)
  if (!parsed) return false
  // Keyboards differ in how they compose accents, and older hashes are of the text as typed.
  for (const form of new Set([password.normalize('NFC'), password])) {
    if (timingSafeEqual(await derive(form, parsed.salt, parsed.key.length, parsed.cost), parsed.key))
      return true
  }
  return false
}

export function isPasswordHash(hash: string): boolean {
  return parseHash(hash) !== undefined
}

function parseHash(hash: string): { cost: Cost; salt: Buffer; key: Buffer } | undefined {
  const [, N, r, p, salt, key] = /^scrypt:(\d+):(\d+):(\d+):([\w-]+)=*:([\w-]+)=*$/.exec(hash) ?? []
  if (!salt || !key) return undefined
  const cost = { N: Number(N), r: Number(r), p: Number(p) }
  const parsed = { cost, salt: Buffer.from(salt, 'base64url'), key: Buffer.from(key, 'base64url') }
  return isComputable(cost) && parsed.key.length >= MIN_KEY_BYTES ? parsed : undefined
}

/** RFC 7914 §2, within our memory limit. */
function isComputable({ N, r, p }: Cost): boolean {
  const bits = Math.log2(N)
  return Number.isInteger(bits) && bits > 0 && bits < 16 * r && p > 0 && 128 * r * (N + p + 2) <= MAX_MEMORY
}

function derive(password: string, salt: Buffer, length: number, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password, salt, length, { ...cost, maxmem: MAX_MEMORY }, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}
