export const delegationErrors = {
  'forbidden: delegation management requires direct identity credentials': 403,
} as const
