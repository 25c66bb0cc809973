/** Each scope, and what it opens. */
export const scopeMeanings = {
  'read:messages': 'List, read and wait for mail, in its own, its children’s and delegated mailboxes',
  'messages:write': 'Mark and organise mail, in its own and its children’s mailboxes',
  'messages:send': 'Send as itself or a child, and read that send history',
  'identities:create': 'Create child identities on its own domain',
  'identities:manage': 'List itself and its children, delete children and rotate their tokens',
  tasks: 'Create, read and advance tasks',
  notifications: 'Send and read notifications',
  webhooks: 'Manage its own webhooks',
  delegations: 'Let another identity read its mail',
} as const

export type Scope = keyof typeof scopeMeanings

export const allScopes = Object.keys(scopeMeanings) as Scope[]

/** What an identity with no scope list may do, and the most that a child can be given. */
export const ordinaryScopes: Scope[] = allScopes.filter((scope) => !scope.startsWith('identities:'))
