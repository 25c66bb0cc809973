import { parseArgs } from 'node:util'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import type { CAC, Command } from 'cac'

export type Flags = Partial<Record<string, string>>
type Action = (env: SettingValues, target: string | undefined, flags: Flags) => Promise<void>

/** As typed: cac would turn a login such as 007 into a number. */
function flagsOf({ options }: Command, args: string[]): Flags {
  const named = options.map(({ rawName }) => [/--([\w-]+)/.exec(rawName)?.[1], { type: 'string' }])
  return parseArgs({ args, options: Object.fromEntries(named), strict: false }).values as Flags
}

export function defineAccountCommands(cli: CAC, env: SettingValues): void {
  function group(name: string, summary: string, load: () => Promise<Record<string, Action>>): Command {
    const command = cli.command(name, summary)
    return command.action(async (action: string, target: unknown) => {
      const actions = await load()
      const run = Object.hasOwn(actions, action) && actions[action]
      if (!run) throw new SetupError(`${command.name} takes one of: ${Object.keys(actions).join(', ')}.`)
      await run(env, typeof target === 'string' ? target : undefined, flagsOf(command, cli.rawArgs))
    })
  }

  group(
    'accounts <action> [address|id]',
    'Connect a mail account (add), or list or remove them. A password is asked for, or read from standard input',
    async () => (await import('./accounts.ts')).accountActions,
  )
    .option('--provider <id>', 'For your own domain at a known provider, such as gmail')
    .option('--imap <host:port>', 'For any other provider')
    .option('--smtp <host:port>', 'For any other provider')
    .option('--user <login>', 'If it is not the address')
    .option('--id <id>', 'What agents call the account')
    .option('--label <text>', 'What people call it')
    .option('--from-name <text>', 'The name beside the address')
    .option('--caldav <url>', 'Its calendars, with the same login')
    .option('--client-id <id>', 'Sign in by OAuth, with this client of yours (Gmail, Outlook)')
    .option('--tenant <id>', 'The directory of a single-tenant Outlook client')
    .option('--redirect-uri <url>', 'One that the client has registered (default: http://127.0.0.1:8765/)')
  group(
    'clients <action> [id]',
    'Tokens with limited rights on the accounts: add, list, rules, rotate or revoke',
    async () => (await import('./clients.ts')).clientActions,
  )
    .option('--preset <name>', 'read-only, read-draft (the default), organize, full-no-delete or full')
    .option('--accounts <ids>', 'Only these, as a comma list')
    .option('--allow-tools <names>', 'Tools beyond the preset')
    .option('--deny-tools <names>', 'Tools to take away')
    .option('--recipients <list>', 'Send only to these addresses and @domains')
    .option('--sends-per-hour <count>', 'Send at most this many')
    .option('--send-mode <mode>', 'A rule, for add or rules: free, approve-new or approve-all')
    .option('--allowed-recipients <list>', 'A rule: addresses and domains. "unset" removes a list')
    .option('--blocked-recipients <list>', 'A rule: never written to')
    .option('--known-recipients <list>', 'A rule: never new, for approve-new')
    .option('--allowed-senders <list>', 'A rule: only their mail is seen')
    .option('--blocked-senders <list>', 'A rule: their mail is not seen')
  group(
    'audit <action>',
    'Print the latest calls on the accounts (tail), from AUDIT_LOG',
    async () => (await import('./audit.ts')).auditActions,
  ).option('--lines <count>', 'How many (default: 20)')
  cli
    .command('stdio', 'Serve the account tools on standard input and output, with no server and no token')
    .action(async () => (await import('./stdio.ts')).stdio(env))
}
