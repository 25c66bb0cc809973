/** Woken when a credential of this caller has been withdrawn, so that its parked calls check their own. */
export function accessTopic(callerKey: string): string {
  return `access:${callerKey}`
}
