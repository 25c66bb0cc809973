import { basename } from 'node:path'
import { DEFAULT_ACCOUNTS_FILE } from '@openagentemail/accounts/settings'
import { ApiError, type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { type CAC, cac } from 'cac'
import { namesAccounts } from '../mode.ts'
import { VERSION } from '../version.ts'
import { defineAccountCommands } from './accounts/commands.ts'
import { defineDataCommands } from './data/commands.ts'

const ACCOUNT_BINS = ['claude-mail-mcp', 'mcp-mail']

/** Commands load only when they run, so that each pays for no other's libraries. */
function defineCommands(cli: CAC, env: SettingValues): void {
  cli
    .command('serve', 'Run the server (the default)')
    .action(async () => (await import('./serve.ts')).serve(env))
  cli
    .command('demo', 'Make an address, mail it a sign-up code, and show the code coming back')
    .action(async () => (await import('./demo.ts')).demo(env))
  cli
    .command('connect [localpart]', 'Make an address for an agent, and print its MCP client config')
    .option('--stdio', 'For clients that start a local program, such as Claude Desktop')
    .action(async (localpart, options) => (await import('./connect.ts')).connect(env, localpart, options))
  cli
    .command('open', 'Print a one-time link that signs in to the dashboard')
    .action(async () => (await import('./open.ts')).open(env))
  cli
    .command('dns', 'Print the MX, SPF, DKIM and DMARC records to publish')
    .option('--json', 'For programs')
    .action(async (options) => (await import('./dns.ts')).dns(env, options))
  cli
    .command('doctor', 'Check the set-up from end to end, and say how to mend what fails')
    .option('--json', 'For programs')
    .option('--no-connect', 'Check only settings and files')
    .option('--live <url>', 'Also check the account tools of the server at this URL')
    .action(async (options) => (await import('./doctor.ts')).doctor(env, options))
  cli
    .command('import <folder>', 'Bring over the data folder, mail and tasks of OpenAgentEmail 0.x')
    .action(async (folder) => (await import('./import.ts')).importFolder(env, folder))
  defineDataCommands(cli, env)
  defineAccountCommands(cli, env)
}

/** An env file saved with a byte order mark would otherwise lose its first setting. */
function withoutByteOrderMark(env: SettingValues): SettingValues {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name.replace(/^\ufeff/, ''), value]))
}

/** Run under an older program's name, the server means that program's accounts, and starts no identities unasked. */
function forBin([, bin = '', command]: string[], env: SettingValues): SettingValues {
  const meansAccounts = ACCOUNT_BINS.includes(basename(bin)) && command !== 'stdio' && !namesAccounts(env)
  return meansAccounts ? { ...env, ACCOUNTS_FILE: DEFAULT_ACCOUNTS_FILE } : env
}

export async function runCli(argv: string[], env: SettingValues): Promise<void> {
  const cli = cac('openagentemail').help().version(VERSION)
  defineCommands(cli, forBin(argv, withoutByteOrderMark(env)))
  try {
    const { args, options } = cli.parse(argv.length > 2 ? argv : [...argv, 'serve'], { run: false })
    if (options.help || options.version) return
    if (!cli.matchedCommand)
      throw new SetupError(`There is no command "${args[0] ?? argv[2]}". Run with --help.`)
    await cli.runMatchedCommand()
  } catch (error) {
    const isExpected =
      error instanceof SetupError || error instanceof ApiError || (error as Error).name === 'CACError'
    console.error(isExpected ? (error as Error).message : error)
    process.exit(1)
  }
}
