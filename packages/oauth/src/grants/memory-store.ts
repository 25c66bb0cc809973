import type { Grant, GrantStore, RegisteredClient, StoredToken } from './store.ts'

/** For tests and small single-process hosts: a restart signs every client out. */
export function createMemoryGrantStore(): GrantStore {
  const grants = new Map<string, Grant>()
  const tokens = new Map<string, StoredToken>()
  const clients = new Map<string, RegisteredClient>()

  function dropTokens(isDead: (token: StoredToken) => boolean): void {
    for (const token of tokens.values()) if (isDead(token)) tokens.delete(token.hash)
    const held = new Set([...tokens.values()].map((token) => token.grantId))
    for (const id of grants.keys()) if (!held.has(id)) grants.delete(id)
  }

  function oldestIdleClient(now: number): string | undefined {
    const live = [...tokens.values()].filter((token) => token.spentAt === null && token.expiresAt > now)
    const inUse = new Set(live.map((token) => grants.get(token.grantId)?.clientId))
    return [...clients.keys()].find((id) => !inUse.has(id))
  }

  return {
    async createGrant(grant, code) {
      dropTokens((token) => token.expiresAt <= grant.createdAt)
      grants.set(grant.id, grant)
      tokens.set(code.hash, code)
    },

    async findToken(hash) {
      const token = tokens.get(hash)
      const grant = token && grants.get(token.grantId)
      return token && grant && { token, grant }
    },

    async spendToken(hash, spentAt, successors) {
      const token = tokens.get(hash)
      if (token?.spentAt !== null) return false
      for (const saved of [{ ...token, spentAt }, ...successors]) tokens.set(saved.hash, saved)
      dropTokens(({ expiresAt }) => expiresAt <= spentAt)
      return true
    },

    async deleteToken(hash) {
      tokens.delete(hash)
    },

    async deleteGrant(id) {
      dropTokens((token) => token.grantId === id)
    },

    async findClient(id) {
      return clients.get(id)
    },

    async addClient(client, limit) {
      if (clients.size >= limit) {
        const idle = oldestIdleClient(client.createdAt)
        if (!idle) return false
        clients.delete(idle)
      }
      clients.set(client.id, client)
      return true
    },
  }
}
