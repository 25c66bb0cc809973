import {
  type Call,
  type Caller,
  createRunner,
  type Handlers,
  mayUseAccountOperation,
  type Policy,
  type Runner,
} from '@openagentemail/policy'
import {
  type AccountOperation,
  type AccountView,
  accountOperations,
  type InputOf,
  type OutputOf,
  type SettingValues,
} from '@openagentemail/tool-schema'
import { audited } from './clients/audit-log.ts'
import { type Clients, openClients } from './clients/clients.ts'
import { type Account, viewOf } from './config/account.ts'
import { profileHandlers } from './config/handlers.ts'
import { openStore } from './config/store.ts'
import type { Check } from './connecting/logins.ts'
import type { Context, Logger } from './context.ts'
import type { MailContext } from './mail/mail.ts'
import type { ServiceName, Services } from './services.ts'
import { type AccountSettings, readAccountSettings } from './settings.ts'

export interface AccountsOptions extends Partial<Pick<Policy, 'limiter' | 'audit'>> {
  /** By their environment names. */
  settings?: SettingValues
  log?: Logger
  now?: () => Date
  /** Reaches the providers' token endpoints. */
  fetch?: typeof fetch
  /** Shares held mail, hourly sends, waits and authorisations among replicas. Otherwise a file and memory do. */
  records?: Context['records']
  /** Given where an owner can approve held mail. Without it, the person sends such mail from Drafts. */
  notifyOwner?: MailContext['notifyOwner']
}

/** Every operation as a method, acting as one caller. */
export type AccountsApi = {
  [Op in AccountOperation as Op['name']]: (input: InputOf<Op>) => Promise<OutputOf<Op>>
}

export interface Accounts {
  settings: AccountSettings
  /** The operations, with an admin's rights. */
  admin: AccountsApi
  as(caller: Caller): AccountsApi
  /** For an interface that serves the operations. */
  run: Runner
  clients: Clients
  /** The operations that a caller is shown as tools. */
  toolsFor(caller: Caller): AccountOperation[]
  /** Every account, for a health check. Contacts no server. */
  list(): AccountView[]
  /** Ends parked waits, so that an interface can drain before `close`. */
  endWaits(): void
  close(): Promise<void>
}

const RELOAD_MS = 1000
const LIBRARY_ADMIN: Caller = { kind: 'admin', key: 'admin:library', stillValid: async () => true }

function contextOf(options: AccountsOptions): Context {
  const {
    log = { warn() {}, error() {} },
    now = () => new Date(),
    fetch = (...args) => globalThis.fetch(...args),
  } = options
  return { settings: readAccountSettings(options.settings ?? {}), log, now, fetch, records: options.records }
}

/** Throws a SetupError for a bad setting or accounts file. Connects to nothing until a call needs it. */
export async function openAccounts(options: AccountsOptions = {}): Promise<Accounts> {
  const context = contextOf(options)
  const store = openStore(context)
  const clients = openClients(context)
  const stopping = new AbortController()

  function accountFor(id: string | undefined, call: Call): Account {
    const account = store.choose(id, call.caller)
    call.notes.account = account.id
    return account
  }

  // The protocol libraries take longer to load than the rest of the server takes to start.
  let loading: Promise<Services> | undefined
  let services: Services | undefined
  async function load(): Promise<Services> {
    const { createServices } = await import('./services.ts')
    services = createServices({
      ...context,
      store,
      clients,
      accountFor,
      notifyOwner: options.notifyOwner,
      stopping: stopping.signal,
    })
    return services
  }
  const loadedAtFirstUse = accountOperations.map(({ name }) => [
    name,
    async (input: never, call: Call<undefined>) => {
      loading ??= load()
      return (await loading).handle(name as ServiceName, input, call)
    },
  ])
  const handlers: Handlers<typeof accountOperations> = {
    ...Object.fromEntries(loadedAtFirstUse),
    ...profileHandlers(store),
  }

  const { limiter = async () => {}, audit = () => {} } = options
  const run = audited(createRunner<typeof accountOperations>(handlers, { limiter, audit }), context)
  const as = (caller: Caller): AccountsApi =>
    Object.fromEntries(
      accountOperations.map((operation) => [
        operation.name,
        (input: unknown) => run(caller, operation, input, { via: 'library' }),
      ]),
    ) as AccountsApi

  // Calls look at the files themselves. This logs a bad edit, and hangs up on a removed account, without one.
  const reload = setInterval(() => {
    const accounts = store.all()
    services?.keepOnly(accounts)
  }, RELOAD_MS).unref()

  return {
    settings: context.settings,
    admin: as(LIBRARY_ADMIN),
    as,
    run,
    clients,
    toolsFor: (caller) => accountOperations.filter((operation) => mayUseAccountOperation(caller, operation)),
    list: () => store.all().map(viewOf),
    endWaits: () => stopping.abort(),
    async close() {
      clearInterval(reload)
      stopping.abort()
      await (await loading)?.close()
    },
  }
}

/** Checks the files and, unless `connect` is false, every login. A failure is a result, not an error. */
export async function checkAccounts(options: AccountsOptions & { connect?: boolean } = {}): Promise<Check[]> {
  const { checkSetup } = await import('./services.ts')
  return checkSetup(contextOf(options), options.connect ?? true)
}
