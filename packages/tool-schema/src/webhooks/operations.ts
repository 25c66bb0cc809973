export const webhookOperations = [] as const
