export { type AddressKind, classifyAddress, decideAddresses } from './addresses.ts'
export { FetchError, type FetchErrorReason } from './fetch-error.ts'
export {
  createGuardedFetch,
  type GuardedFetch,
  type GuardedRequest,
  type GuardedResponse,
  type Resolve,
} from './guarded-fetch.ts'
