/** One approval: a client may act as a subject. Times are epoch milliseconds throughout. */
export interface Grant {
  id: string
  clientId: string
  clientName: string
  subject: string
  createdAt: number
}

export interface StoredToken {
  /** Hex SHA-256 of the token's text, and the key. */
  hash: string
  kind: 'code' | 'access' | 'refresh'
  grantId: string
  audience: string
  expiresAt: number
  /** When a code or refresh token was used. The row must stay until it expires: it is how a replay is seen. */
  spentAt: number | null
  /** Codes only. */
  redirectUri: string | null
  /** Codes only. */
  codeChallenge: string | null
}

export interface RegisteredClient {
  id: string
  name: string
  redirectUris: string[]
  createdAt: number
}

export type Replay = 'code_replayed' | 'refresh_token_replayed'

/**
 * Each call is atomic, and durable once it resolves. At any time the store may drop expired tokens,
 * and grants that have none left.
 */
export interface GrantStore {
  createGrant(grant: Grant, code: StoredToken): Promise<void>
  findToken(hash: string): Promise<{ token: StoredToken; grant: Grant } | undefined>
  /** Sets `spentAt` and saves the successors. If the token is spent or gone, does neither and gives false. */
  spendToken(hash: string, spentAt: number, successors: StoredToken[]): Promise<boolean>
  deleteToken(hash: string): Promise<void>
  /** Deletes its tokens too. The reason is for an audit log. */
  deleteGrant(id: string, reason: Replay): Promise<void>
  findClient(id: string): Promise<RegisteredClient | undefined>
  /**
   * With `limit` clients stored, first evicts the oldest that has no unspent token expiring after
   * `client.createdAt`. If there is none, saves nothing and gives false.
   */
  addClient(client: RegisteredClient, limit: number): Promise<boolean>
}
