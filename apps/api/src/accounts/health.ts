import { ACCOUNTS_SERVER_NAME } from '@openagentemail/mcp'
import type { Caller } from '@openagentemail/policy'
import type { AccountView } from '@openagentemail/tool-schema'
import { bearerToken } from '../http/caller.ts'
import type { App, HttpContext, HttpDeps } from '../http/context.ts'
import { isLoopback } from '../listen.ts'
import { VERSION } from '../version.ts'

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/
const LOCAL_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(:\d+)?$/i

/** A proxy on this machine connects from loopback too, as does a web page whose name is pointed here. */
function isDirectLoopback({ env: { incoming } }: HttpContext): boolean {
  return (
    isLoopback(incoming.socket.remoteAddress ?? '') &&
    LOCAL_HOST.test(incoming.headers.host ?? '') &&
    !Object.keys(incoming.headers).some((name) => FORWARDING_HEADER.test(name))
  )
}

function maySee(caller: Caller | undefined, { id }: AccountView): boolean {
  return caller?.kind === 'account'
    ? (caller.rights.accounts?.includes(id) ?? true)
    : caller?.kind === 'admin'
}

function row(account: AccountView, shown: boolean): object {
  const { id, label, smtp_from, imap_host, caldav_enabled, removable } = account
  const whole = { id, label, default: account.default, smtp_from, imap_host, caldav_enabled }
  // An added account's id is made from its address.
  return shown ? whole : { ...whole, id: removable ? '' : id, label: '', smtp_from: '', imap_host: '' }
}

/** claude-mail-mcp's own health route, which its documented proxy makes public. */
export function mountAccountsHealth(app: App, { accounts, requireCaller }: HttpDeps): void {
  app.get('/health', async (c) => {
    const local = isDirectLoopback(c)
    const caller = !local && bearerToken(c) ? await requireCaller(c).catch(() => undefined) : undefined
    c.header('Cache-Control', 'no-store')
    return c.json({
      status: 'ok',
      server: ACCOUNTS_SERVER_NAME,
      version: VERSION,
      accounts: accounts.list().map((account) => row(account, local || maySee(caller, account))),
      accounts_file: local || (caller && caller.kind !== 'identity') ? accounts.settings.ACCOUNTS_FILE : '',
    })
  })
  app.get('/version', (c) => c.json({ name: 'openagentemail', version: VERSION }))
}
