import { parseMail, parseMailboxes } from '@openagentemail/mime'
import { acceptsSender, type Caller, clientRightsOf, rulesBinding, type Sender } from '@openagentemail/policy'
import type { Account } from '../../config/account.ts'
import { fetchRows, folderFor, type OpenFolder } from '../imap/commands.ts'
import type { Session } from '../session.ts'
import { senderOf } from '../writing/addresses.ts'

/** Those of the messages that a client may know of, in the same order. */
export type Screen = (folder: OpenFolder, uids: number[]) => Promise<number[]>

const SENDERS_PER_FETCH = 500

export async function visible({ screen }: Session, folder: OpenFolder, uids: number[]): Promise<number[]> {
  return screen ? screen(folder, uids) : uids
}

async function senderIn(head: Buffer = Buffer.alloc(0)): Promise<Sender> {
  const { headers } = await parseMail(head)
  const addressesIn = (wanted: string): string[] =>
    headers
      .flatMap(({ name, value }) => (name === wanted ? parseMailboxes(value) : []))
      .flatMap(({ address }) => address || [])
  return { authors: addressesIn('from'), envelopeFrom: addressesIn('return-path')[0] }
}

async function sendersOf(
  { senders }: Session,
  folder: OpenFolder,
  uids: number[],
): Promise<Map<number, Sender | undefined>> {
  const keyOf = (uid: number): string => `${folder.mailbox.uidValidity} ${uid} ${folder.mailbox.path}`
  const found = new Map(uids.map((uid) => [uid, senders.get(keyOf(uid))]))
  const unread = uids.filter((uid) => !found.get(uid))
  for (let start = 0; start < unread.length; start += SENDERS_PER_FETCH) {
    const batch = unread.slice(start, start + SENDERS_PER_FETCH)
    for (const { uid, headers } of await fetchRows(folder, batch, { headers: ['from', 'return-path'] })) {
      // Headers past the parser's limits name no sender that could be judged, so that mail stays hidden.
      const sender = await senderIn(headers).catch(() => undefined)
      found.set(uid, sender)
      if (headers) senders.set(keyOf(uid), sender)
      else found.delete(uid)
    }
  }
  return found
}

/** Undefined for a caller with no rule on senders, whose calls then cost nothing more. */
export function screenFor(session: Session, account: Account, caller: Caller): Screen | undefined {
  const binding = rulesBinding(clientRightsOf(caller))
  if (!binding.some(({ allowedSenders, blockedSenders }) => allowedSenders || blockedSenders?.length))
    return undefined
  const own = senderOf(account).address
  const isOwn = ({ authors }: Sender): boolean => authors.length === 1 && authors[0] === own

  async function holdsOwnMail({ client, mailbox }: OpenFolder): Promise<boolean> {
    return (
      mailbox.path === (await folderFor(client, 'Drafts', account.mail.draftsFolder)) ||
      mailbox.path === (await folderFor(client, 'Sent', account.mail.sentFolder ?? 'Sent'))
    )
  }

  return async (folder, uids) => {
    const senders = await sendersOf(session, folder, uids)
    // Anywhere else, the account's own address in From may be a stranger's forgery.
    const showsOwn =
      [...senders.values()].some((sender) => sender && isOwn(sender)) && (await holdsOwnMail(folder))
    return uids.filter((uid) => {
      const sender = senders.get(uid)
      return sender && ((showsOwn && isOwn(sender)) || acceptsSender(binding, sender))
    })
  }
}
