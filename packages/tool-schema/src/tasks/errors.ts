export const taskErrors = {} as const
