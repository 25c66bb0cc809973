// All that speaks to a server joins here. Nothing imports this file until a call needs it.
import type { AccountOperation } from '@openagentemail/tool-schema'
import { createCalendars } from './calendar/index.ts'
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
  const calendars = createCalendars({ accountFor: context.accountFor })
  return {
    handlers: {
      ...mail.handlers,
      ...calendars.handlers,
      ...connectingHandlers(context, context.store, calendars.check),
    },
    keepOnly: mail.keepOnly,
    async close() {
      await Promise.all([mail.close(), calendars.close()])
    },
  }
}

export async function checkSetup(context: Context, connect: boolean): Promise<Check[]> {
  // A check is given its login, and runs for no caller.
  const calendars = createCalendars({ accountFor: (id = '') => ({ id }) })
  try {
    return await check(context, connect, calendars.check)
  } finally {
    await calendars.close()
  }
}
