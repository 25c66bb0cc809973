export const domainOperations = [] as const
