import { scryptSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { fixture } from '../../test/host.ts'
import { checkPassword, hashPassword, isPasswordHash } from './password.ts'

test.each([fixture.env.LOGIN_PASSWORD_HASH, fixture.samePasswordOtherParameters])(
  "checks the shim's hash %#, however accents are composed",
  async (hash) => {
    expect(await checkPassword(fixture.loginPassword, hash)).toBe(true)
    expect(await checkPassword(fixture.loginPassword.normalize('NFD'), hash)).toBe(true)
    expect(await checkPassword(`${fixture.loginPassword} `, hash)).toBe(false)
  },
)

test('checks a hash that was made from decomposed text', async () => {
  const typed = 'grün'.normalize('NFD')
  const key = scryptSync(typed, 'salt', 16, { N: 16 }).toString('base64url')
  expect(await checkPassword(typed, `scrypt:16:8:1:c2FsdA:${key}`)).toBe(true)
})

test("makes salted hashes in the shim's form", async () => {
  const hash = await hashPassword('compost')
  expect(hash).toMatch(/^scrypt:32768:8:1:[\w-]{22}:[\w-]{43}$/)
  expect(await checkPassword('compost', hash)).toBe(true)
  expect(await hashPassword('compost')).not.toBe(hash)
})

const KEY = 'A'.repeat(43)

test.each([
  '',
  'scrypt:16:8:1:c2FsdA:',
  'scrypt:16:8:1:c2FsdA:AAAA',
  `scrypt:1000:8:1:c2FsdA:${KEY}`,
  `scrypt:16:0:1:c2FsdA:${KEY}`,
  `scrypt:1073741824:8:1:c2FsdA:${KEY}`,
])('no password matches the malformed hash "%s"', async (hash) => {
  expect(isPasswordHash(hash)).toBe(false)
  expect(await checkPassword('', hash)).toBe(false)
})
