// All that speaks to a server joins here. Nothing imports this file until a call needs it.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Call } from '@openagentemail/policy'
import type { AccountOperation } from '@openagentemail/tool-schema'
import { createCalendars } from './calendar/index.ts'
import type { Account } from './config/account.ts'
import { check } from './connecting/check.ts'
import { connectingHandlers } from './connecting/handlers.ts'
import type { Check } from './connecting/logins.ts'
import type { Context, HandlersFor } from './context.ts'
import { createMail, type MailContext } from './mail/mail.ts'

const FINISH_CALLS_MS = 5000

export type ServiceName = Exclude<AccountOperation['name'], 'listAccounts' | 'updateAccountSettings'>

export interface Services {
  handle(name: ServiceName, input: never, call: Call<undefined>): Promise<unknown>
  /** Hangs up on the accounts that are gone or changed. */
  keepOnly(accounts: Account[]): void
  close(): Promise<void>
}

export function createServices(context: MailContext): Services {
  const mail = createMail(context)
  const calendars = createCalendars({ accountFor: context.accountFor })
  const handlers: HandlersFor<ServiceName> = {
    ...mail.handlers,
    ...calendars.handlers,
    ...connectingHandlers(context, context.store, calendars.check),
  }
  const underWay = new Set<Promise<unknown>>()
  return {
    handle(name, input, call) {
      const result = Promise.resolve<unknown>(handlers[name](input, call))
      underWay.add(result)
      return result.finally(() => underWay.delete(result))
    },
    keepOnly: mail.keepOnly,
    async close() {
      // A send whose caller has gone must still keep its copy and remove its draft, or it would be sent again.
      // So the calls' time counts from when the SMTP servers have answered.
      await mail.endSending()
      await Promise.race([Promise.allSettled(underWay), sleep(FINISH_CALLS_MS, undefined, { ref: false })])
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
