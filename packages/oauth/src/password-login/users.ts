import { isJsonObject } from '../protocol/json.ts'
import { followJsonFile } from './json-file.ts'
import { checkPassword, hashPassword, isPasswordHash } from './password.ts'

export interface UserOptions {
  user?: { name: string; passwordHash: string }
  /** More users, as `{"users": {name: hash}}`. It may be missing, and is reread when it changes. */
  usersFile?: string
}

export interface Users {
  has(name: string): boolean
  check(name: string, password: string): Promise<boolean>
}

export function openUsers({ user, usersFile }: UserOptions): Users {
  if (user) checkedHash(user.passwordHash, user.name)
  const listed = usersFile
    ? followJsonFile(usersFile, ({ users = {} }) => readUsers(users, usersFile))
    : undefined
  const hashOf = (name: string): string | undefined =>
    name === user?.name ? user.passwordHash : listed?.().get(name)

  return {
    has: (name) => hashOf(name) !== undefined,

    async check(name, password) {
      const hash = hashOf(name)
      if (hash) return checkPassword(password, hash)
      // An unknown name takes as long as a wrong password.
      await hashPassword(password)
      return false
    },
  }
}

function readUsers(users: unknown, path: string): Map<string, string> {
  if (!isJsonObject(users)) throw new Error(`${path}: "users" must map names to password hashes.`)
  return new Map(Object.entries(users).map(([name, hash]) => [name, checkedHash(hash, `${name} in ${path}`)]))
}

function checkedHash(hash: unknown, owner: string): string {
  if (typeof hash === 'string' && isPasswordHash(hash)) return hash
  throw new Error(`The password hash of ${owner} is not a valid scrypt:N:r:p:salt:hash.`)
}
