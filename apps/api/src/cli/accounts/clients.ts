import { existsSync } from 'node:fs'
import type { Accounts, ClientPolicy } from '@openagentemail/accounts'
import { presetNames } from '@openagentemail/policy'
import {
  accountOperations,
  anyText,
  listOf,
  oneOf,
  readSettings,
  type SettingValues,
  SetupError,
  wholeNumber,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { ruleFlags, rulesIn } from './client-rules.ts'
import type { Flags } from './commands.ts'
import { printTable, withAccounts } from './with-accounts.ts'

/** A misspelt tool in --deny-tools would deny nothing, and an empty list would limit nothing. */
function policyOf(flags: Flags): ClientPolicy {
  const tools = v.optional(
    listOf(oneOf(...accountOperations.flatMap((op) => ('tool' in op ? op.tool.name : [])))),
  )
  const blank = Object.keys(flags).find((name) => !flags[name]?.trim())
  if (blank) throw new SetupError(`--${blank} is empty.`)
  const given = readSettings(
    {
      '--preset': v.optional(oneOf(...presetNames), 'read-draft'),
      '--accounts': v.optional(listOf(anyText)),
      '--allow-tools': tools,
      '--deny-tools': tools,
      '--recipients': v.optional(listOf(anyText)),
      '--sends-per-hour': v.optional(wholeNumber(1)),
    },
    Object.fromEntries(Object.entries(flags).map(([name, value]) => [`--${name}`, value])),
  )
  const perHour = given['--sends-per-hour']
  const rules = rulesIn(flags)
  return {
    rules: Object.keys(rules).length > 0 ? { ...rules, sendMode: rules.sendMode ?? 'free' } : undefined,
    preset: given['--preset'],
    accounts: given['--accounts'],
    allowTools: given['--allow-tools'],
    denyTools: given['--deny-tools'],
    sendRecipientAllowlist: given['--recipients'],
    sendRateLimit: perHour ? { perHour } : undefined,
  }
}

/** The token alone goes to standard output, for a script to take. */
function show(id: string, token: string): void {
  console.error(`The token of ${id}, shown only this once. Send it to /mcp as Authorization: Bearer <token>.`)
  console.log(token)
}

function onClient(change: (accounts: Accounts, id: string, flags: Flags) => Promise<void>) {
  return (env: SettingValues, id: string | undefined, flags: Flags): Promise<void> => {
    if (!id) throw new SetupError('Name the client, as in: clients add assistant')
    return withAccounts(env, async (accounts) => {
      const { CLIENTS_FILE } = accounts.settings
      const isFirst = !existsSync(CLIENTS_FILE)
      await change(accounts, id, flags)
      if (isFirst)
        console.error(
          `${CLIENTS_FILE} is new. OAuth logins that it does not list now get its defaultPolicy, read-draft if unset.`,
        )
    })
  }
}

function list(env: SettingValues): Promise<void> {
  return withAccounts(env, ({ clients, settings }) => {
    const rows = clients
      .list()
      .map(({ id, status, preset, allowTools, accounts }) => [
        id,
        status,
        [preset ?? (allowTools ? [] : 'read-draft'), allowTools ?? []].flat().join(' + '),
        accounts?.join(',') ?? 'all',
      ])
    if (rows.length > 0) printTable([['ID', 'STATUS', 'RIGHTS', 'ACCOUNTS'], ...rows])
    else console.log(`${settings.CLIENTS_FILE} lists no client.`)
  })
}

export const clientActions = {
  add: onClient(async ({ clients }, id, flags) => show(id, await clients.add(id, policyOf(flags)))),
  list,
  rules: onClient(async ({ clients }, id, flags) => {
    const other = Object.keys(flags).find((name) => !ruleFlags.includes(name))
    if (other) throw new SetupError(`--${other} is not a rule. Change it in clients.json.`)
    if (Object.keys(flags).length > 0) await clients.setRules(id, rulesIn(flags))
    const client = clients.list().find((listed) => listed.id === id)
    if (!client) throw new SetupError(`There is no client ${id}.`)
    console.log(JSON.stringify(client.rules ?? {}, null, 2))
  }),
  rotate: onClient(async ({ clients }, id) => show(id, await clients.rotate(id))),
  revoke: onClient(async ({ clients }, id) => {
    await clients.revoke(id)
    console.log(`The client ${id} is shut out.`)
  }),
}
