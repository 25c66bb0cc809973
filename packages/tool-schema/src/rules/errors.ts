export const ruleErrors = {
  recipient_not_allowed: 403,
  sender_not_accepted: 403,
  forbidden_by_rules: 403,
} as const
