export const accountErrors = {
  unknown_account: 404,
  unknown_folder: 404,
  account_conflict: 409,
  no_trash: 409,
  too_large: 413,
  send_refused: 422,
  mail_login_failed: 502,
  mail_server_failed: 502,
  send_outcome_unknown: 502,
} as const
