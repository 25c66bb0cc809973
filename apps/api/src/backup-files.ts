import { existsSync } from 'node:fs'
import { type AccountSettings, DEFAULT_FOLDER } from '@openagentemail/accounts/settings'
import type { FilePaths } from '@openagentemail/core'
import { adminKeyFile } from './admin-keys.ts'
import type { ServerSettings } from './settings.ts'

/** What is stored outside the database. Archives hold these names, so they must stay. */
export function backupFiles(settings: ServerSettings, accounts: AccountSettings): FilePaths {
  const paths = {
    'admin.key': adminKeyFile(settings),
    'accounts.json': accounts.ACCOUNTS_FILE,
    'added-accounts.json': accounts.ADDED_ACCOUNTS_FILE,
    'account-settings.json': accounts.ACCOUNT_SETTINGS_FILE,
    'clients.json': accounts.CLIENTS_FILE,
    'held-mail.json': accounts.HELD_MAIL_FILE,
    'oauth-state.json': accounts.OAUTH_STATE_FILE,
    'oauth-users.json': accounts.OAUTH_USERS_FILE,
  }
  // Only root can enter the default folder, and for others the server takes it as empty.
  const isOutOfReach = (file: string): boolean =>
    file.startsWith(DEFAULT_FOLDER) && process.getuid?.() !== 0 && !existsSync(DEFAULT_FOLDER)
  return Object.fromEntries(Object.entries(paths).filter(([, file]) => !isOutOfReach(file)))
}
