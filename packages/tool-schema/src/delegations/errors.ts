export const delegationErrors = {} as const
