/** Woken when an inbox gets mail, or when access to it may have changed. */
export function inboxTopic(identityId: number): string {
  return `inbox:${identityId}`
}

/** Woken when anything takes a position. */
export const ARRIVALS_TOPIC = 'arrivals'
