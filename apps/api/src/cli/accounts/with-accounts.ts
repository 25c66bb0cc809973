import { type Accounts, openAccounts } from '@openagentemail/accounts'
import type { SettingValues } from '@openagentemail/tool-schema'
import { withAccountsFile } from '../../settings.ts'

/** Commands work on the files, which a running server reads again by itself. */
export async function withAccounts(
  env: SettingValues,
  use: (accounts: Accounts) => void | Promise<void>,
): Promise<void> {
  const accounts = await openAccounts({ settings: withAccountsFile(env) })
  try {
    await use(accounts)
  } finally {
    await accounts.close()
  }
}

export function printTable(rows: string[][]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
}
