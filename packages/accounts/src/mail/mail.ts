import { type Call, memoryRecords, type Records } from '@openagentemail/policy'
import type { accountMailOperations } from '@openagentemail/tool-schema'
import type { Clients } from '../clients/clients.ts'
import { type CountSend, createSendRate } from '../clients/send-rate.ts'
import type { Account } from '../config/account.ts'
import type { AccountStore } from '../config/store.ts'
import type { Context, HandlersFor } from '../context.ts'
import { toApiError } from './errors.ts'
import { approveHeld, editHeld, getHeld, rejectHeld } from './held/decide.ts'
import { type Ledger, openLedger } from './held/ledger.ts'
import { markRead, setFlags } from './organizing/flags.ts'
import { deleteMessages, moveMessages } from './organizing/move.ts'
import { createFileReader, type FileReader, getAttachment } from './reading/attachment.ts'
import { listFolders, listMessages, searchMessages } from './reading/list.ts'
import { getMessage } from './reading/message.ts'
import { screenFor } from './reading/screen.ts'
import { getThread, listThreads } from './reading/threads.ts'
import { waitForMessage } from './reading/wait.ts'
import { openSession, type Session } from './session.ts'
import { createDraft } from './writing/drafts.ts'
import { sendMessage } from './writing/send.ts'

export interface MailContext extends Context {
  store: AccountStore
  clients: Clients
  notifyOwner?(notice: { title: string; message: string }): Promise<unknown>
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
  ledger: Ledger
  records: Records
  files: FileReader
}

type MailOperation = Exclude<
  (typeof accountMailOperations)[number]['name'],
  'listAccounts' | 'updateAccountSettings'
>

export interface Mail {
  handlers: HandlersFor<MailOperation>
  keepOnly(accounts: Account[]): void
  endSending(): Promise<unknown>
  close(): Promise<void>
}

/** A change to any of this needs new connections. */
function loginOf({ id, imap, smtp, oauth }: Account): string {
  return JSON.stringify([id, imap, smtp, oauth])
}

export function createMail(context: MailContext): Mail {
  const sessions = new Map<string, { session: Session; calls: number }>()
  const { records = memoryRecords() } = context
  const countSend = createSendRate(context.now, records)
  const ledger = openLedger(context)
  const files = createFileReader(context)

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
        const session = { ...used.session, screen: screenFor(used.session, account, call.caller) }
        return await operation(
          { ...context, call, account, named, session, countSend, ledger, records, files },
          input,
        )
      } catch (error) {
        throw toApiError(error)
      } finally {
        used.calls--
      }
    }
  }

  /** In the held mail's account. */
  function onHeld<Input extends { id: string }, Output>(
    operation: (scope: Scope, input: Input) => Promise<Output>,
  ): (input: Input, call: Call) => Promise<Output> {
    return async (input, call) => {
      const { account } = await ledger.get(input.id)
      return handler<Input & { account: string }, Output>(operation)({ ...input, account }, call)
    }
  }

  return {
    handlers: {
      async listHeldAccountMail() {
        const connected = context.store.all().map(({ id }) => id)
        return {
          held: (await ledger.all()).filter(
            ({ status, account }) => status === 'held' && connected.includes(account),
          ),
        }
      },
      getHeldAccountMail: onHeld(getHeld),
      editHeldAccountMail: onHeld(editHeld),
      approveHeldAccountMail: onHeld(approveHeld),
      rejectHeldAccountMail: onHeld(rejectHeld),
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
    endSending: () => Promise.all([...sessions.values()].map(({ session }) => session.endSending())),
    async close() {
      await Promise.all([files.close(), ...[...sessions.values()].map(({ session }) => session.close())])
    },
  }
}
