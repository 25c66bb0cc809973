export const identityErrors = {
  invalid_domain: 400,
  unsupported_scope: 400,
  confirm_risk_required: 400,
  child_limit_reached: 403,
  'forbidden: scope exceeds parent permissions': 403,
  'forbidden: admin key required for canNotifyUser': 403,
  'forbidden: child identity creation requires direct identity credentials': 403,
  address_exists: 409,
} as const
