// All that needs tsdav, ical.js or an HTTP client, so that one import at first use loads it.
export { createGuardedFetch } from '@openagentemail/net/fetch'
export { Connection } from './caldav/connection.ts'
export { findFree, list } from './reading.ts'
export { create, remove, update } from './writing.ts'
