export const delegationOperations = [] as const
