import type { SettingValues } from '@openagentemail/tool-schema'

export function isSet(value: SettingValues[string]): boolean {
  return String(value ?? '').trim() !== ''
}

export function namesAccounts({ AUTH_TOKEN, ACCOUNTS_FILE }: SettingValues): boolean {
  return isSet(AUTH_TOKEN) || isSet(ACCOUNTS_FILE)
}

/** The settings of a claude-mail-mcp deployment, with nothing that asks for identities. */
export function isAccountsOnly(env: SettingValues): boolean {
  return namesAccounts(env) && !isSet(env.DOMAIN) && !isSet(env.API_KEYS)
}
