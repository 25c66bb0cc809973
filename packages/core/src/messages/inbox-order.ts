// These never say `identity_id =`. Given that, once one inbox holds most of the mail, the planner walks all
// mail in order of position, and a small inbox waits while the large one is passed over.

/** The end of a query for an inbox's rows before a position, newest first. Both are SQL. */
export function inboxBefore(identityId: string, position: string): string {
  return `where (identity_id, position) < (${identityId}, ${position}) and identity_id >= ${identityId}
    order by identity_id desc, position desc`
}

/** The same for the rows after it, oldest first. */
export function inboxAfter(identityId: string, position: string): string {
  return `where (identity_id, position) > (${identityId}, ${position}) and identity_id <= ${identityId}
    order by identity_id, position`
}
