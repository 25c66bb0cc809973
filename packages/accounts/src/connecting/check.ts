import { SetupError } from '@openagentemail/tool-schema'
import { openClients } from '../clients/clients.ts'
import { type AccountStore, openStore } from '../config/store.ts'
import type { Context } from '../context.ts'
import { type Check, type CheckCalDav, checkLogins } from './logins.ts'
import { createAccessTokens } from './oauth.ts'

function checkFile(name: string, read: () => void): Check {
  try {
    read()
    return { name, ok: true }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    return { name, ok: false, problem: error.message }
  }
}

export async function check(context: Context, connect: boolean, checkCalDav?: CheckCalDav): Promise<Check[]> {
  const { ACCOUNTS_FILE, CLIENTS_FILE } = context.settings
  const opened: { store?: AccountStore } = {}
  const files = [
    checkFile(ACCOUNTS_FILE, () => {
      opened.store = openStore(context)
      if (opened.store.all().length === 0)
        throw new SetupError(`${ACCOUNTS_FILE} is missing or holds no account.`)
    }),
    checkFile(CLIENTS_FILE, openClients(context).list),
  ]
  const { store } = opened
  if (!store || !connect) return files
  const logins = store
    .all()
    .map((account) =>
      checkLogins(
        account,
        account.oauth && createAccessTokens(context, store, account.oauth).get,
        checkCalDav,
      ),
    )
  return [...files, ...(await Promise.all(logins)).flat()]
}
