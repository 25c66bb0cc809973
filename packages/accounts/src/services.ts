// All that speaks to a server joins here. Nothing imports this file until a call needs it.
import type { AccountOperation } from '@openagentemail/tool-schema'
import type { Account } from './config/account.ts'
import { check } from './connecting/check.ts'
import { connectingHandlers } from './connecting/handlers.ts'
import type { Check } from './connecting/logins.ts'
import type { Context, HandlersFor } from './context.ts'
import { createMail, type MailContext } from './mail/mail.ts'

export interface Services {
  handlers: HandlersFor<Exclude<AccountOperation['name'], 'listAccounts' | 'updateAccountSettings'>>
  /** Hangs up on the accounts that are gone or changed. */
  keepOnly(accounts: Account[]): void
  close(): Promise<void>
}

export function createServices(context: MailContext): Services {
  const mail = createMail(context)
  return { ...mail, handlers: { ...mail.handlers, ...connectingHandlers(context, context.store) } }
}

export function checkSetup(context: Context, connect: boolean): Promise<Check[]> {
  return check(context, connect)
}
