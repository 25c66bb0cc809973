export {
  type AuthorizationServer,
  type AuthorizationServerOptions,
  createAuthorizationServer,
  type GrantOptions,
  type Verdict,
} from './authorization-server.ts'
export type { ConsentPrompt } from './grants/consent.ts'
export { createMemoryGrantStore } from './grants/memory-store.ts'
export type { Grant, GrantStore, RegisteredClient, Replay, StoredToken } from './grants/store.ts'
export { checkPassword, hashPassword, isPasswordHash } from './password-login/password.ts'
export { DEFAULT_REDIRECT_URIS, type PasswordLoginOptions } from './password-login/realm.ts'
export type { ErrorPage, Redirect } from './protocol/authorization-request.ts'
