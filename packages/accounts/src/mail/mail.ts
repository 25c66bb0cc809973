import type { Call } from '@openagentemail/policy'
import type { accountMailOperations } from '@openagentemail/tool-schema'
import { type CountSend, createSendRate } from '../clients/send-rate.ts'
import type { Account } from '../config/account.ts'
import type { AccountStore } from '../config/store.ts'
import type { Context, HandlersFor } from '../context.ts'
import { toApiError } from './errors.ts'
import { markRead, setFlags } from './organizing/flags.ts'
import { deleteMessages, moveMessages } from './organizing/move.ts'
import { listFolders, listMessages, searchMessages } from './reading/list.ts'
import { getAttachment, getMessage } from './reading/message.ts'
import { getThread, listThreads } from './reading/threads.ts'
import { waitForMessage } from './reading/wait.ts'
import { openSession, type Session } from './session.ts'
import { createDraft } from './writing/drafts.ts'
import { sendMessage } from './writing/send.ts'

export interface MailContext extends Context {
  store: AccountStore
  /** The account that a call names, if its caller may use it. */
  accountFor(id: string | undefined, call: Call): Account
  stopping: AbortSignal
}

/** What one call works with. */
export interface Scope extends MailContext {
  call: Call
  account: Account
  /** The account as results name it: as the caller did, or `(default)`. */
  named: string
  session: Session
  countSend: CountSend
}

type MailOperation = Exclude<
  (typeof accountMailOperations)[number]['name'],
  'listAccounts' | 'updateAccountSettings'
>

export interface Mail {
  handlers: HandlersFor<MailOperation>
  keepOnly(accounts: Account[]): void
  close(): Promise<void>
}

/** A change to any of this needs new connections. */
function loginOf({ id, imap, smtp, oauth }: Account): string {
  return JSON.stringify([id, imap, smtp, oauth])
}

export function createMail(context: MailContext): Mail {
  const sessions = new Map<string, { session: Session; calls: number }>()
  const countSend = createSendRate(context.now)

  function handler<Input extends { account?: string }, Output>(
    operation: (scope: Scope, input: Input) => Promise<Output>,
  ): (input: Input, call: Call) => Promise<Output> {
    return async (input, call) => {
      const account = context.accountFor(input.account, call)
      const login = loginOf(account)
      const used = sessions.get(login) ?? { session: openSession(context, context.store, account), calls: 0 }
      sessions.set(login, used)
      used.calls++
      try {
        const named = input.account ?? '(default)'
        return await operation({ ...context, call, account, named, session: used.session, countSend }, input)
      } catch (error) {
        throw toApiError(error)
      } finally {
        used.calls--
      }
    }
  }

  return {
    handlers: {
      listAccountFolders: handler(listFolders),
      listAccountMessages: handler(listMessages),
      searchAccountMessages: handler(searchMessages),
      getAccountMessage: handler(getMessage),
      getAccountAttachment: handler(getAttachment),
      getAccountThread: handler(getThread),
      listAccountThreads: handler(listThreads),
      waitForAccountMessage: handler(waitForMessage),
      sendAccountMessage: handler(sendMessage),
      createAccountDraft: handler(createDraft),
      markAccountMessages: handler(markRead),
      flagAccountMessages: handler(setFlags),
      moveAccountMessages: handler(moveMessages),
      deleteAccountMessages: handler(deleteMessages),
    },
    keepOnly(accounts) {
      const current = accounts.map(loginOf)
      for (const [login, { session, calls }] of sessions) {
        if (calls > 0 || current.includes(login)) continue
        sessions.delete(login)
        void session.close()
      }
    },
    async close() {
      await Promise.all([...sessions.values()].map(({ session }) => session.close()))
    },
  }
}
