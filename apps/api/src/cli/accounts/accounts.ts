import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { commandName } from '../command-name.ts'
import { addAccount } from './add-account.ts'
import type { Flags } from './commands.ts'
import { openPrompt } from './prompt.ts'
import { printTable, withAccounts } from './with-accounts.ts'

function add(env: SettingValues, address: string | undefined, flags: Flags): Promise<void> {
  return withAccounts(env, async ({ admin, settings }) => {
    const prompt = openPrompt()
    const { id } = await addAccount(admin, address, flags, prompt).finally(prompt.close)
    console.log(`Every login works. The account ${id} is saved in ${settings.ADDED_ACCOUNTS_FILE}.`)
    if (!settings.AUTH_TOKEN) console.log(`For an agent’s token: ${commandName(env)} clients add NAME`)
  })
}

function list(env: SettingValues): Promise<void> {
  return withAccounts(env, ({ list, settings }) => {
    const rows = list().map(({ id, smtp_from, imap_host, removable }) => [
      id,
      smtp_from,
      imap_host,
      removable ? settings.ADDED_ACCOUNTS_FILE : settings.ACCOUNTS_FILE,
    ])
    if (rows.length > 0) printTable([['ID', 'ADDRESS', 'IMAP', 'FILE'], ...rows])
    else console.log(`No account is connected. To add one: ${commandName(env)} accounts add`)
  })
}

function remove(env: SettingValues, id: string | undefined): Promise<void> {
  if (!id) throw new SetupError('Name the account: accounts remove ID')
  return withAccounts(env, async ({ admin }) => {
    await admin.removeAccount({ id })
    console.log(`The account ${id} and its credentials are forgotten. Its mail is untouched.`)
  })
}

export const accountActions = { add, list, remove }
