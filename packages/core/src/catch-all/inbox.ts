import type { ImapFlow } from '@openagentemail/net/imap'

// Short enough for any server's limit on a command line.
export const MAX_UIDS_PER_COMMAND = 200

/** The catch-all's INBOX, opened read-only. */
export class Inbox {
  readonly client: ImapFlow
  readonly uidValidity: number

  private constructor(client: ImapFlow, uidValidity: number) {
    this.client = client
    this.uidValidity = uidValidity
  }

  static async open(client: ImapFlow): Promise<Inbox> {
    const { uidValidity } = await client.mailboxOpen('INBOX', { readOnly: true })
    return new Inbox(client, Number(uidValidity))
  }

  /** In order, from above `after` up to `last`. */
  async uids(after: number, last?: number): Promise<number[]> {
    const found = await this.client.search({ uid: `${after + 1}:${last ?? '*'}` }, { uid: true })
    if (!Array.isArray(found)) throw new Error('the mailbox could not be searched')
    // A range that ends in * holds the newest mail, however high it starts (RFC 9051 §6.4.9).
    return found.filter((uid) => uid > after).sort((a, b) => a - b)
  }

  /** The highest UID given out so far. */
  async lastUid(): Promise<number> {
    const { uidNext } = this.client.mailbox || {}
    return uidNext ? uidNext - 1 : ((await this.uids(0)).at(-1) ?? 0)
  }

  /** False when refused, or without UIDPLUS: EXPUNGE would then take all that others have flagged as well. */
  async delete(uids: number[]): Promise<boolean> {
    if (!this.client.capabilities.has('UIDPLUS')) return false
    await this.#reopen(false)
    const deleted = await this.client.messageDelete(uids.join(), { uid: true })
    await this.#reopen(true)
    return deleted
  }

  async #reopen(readOnly: boolean): Promise<void> {
    const { uidValidity } = await this.client.mailboxOpen('INBOX', { readOnly })
    if (Number(uidValidity) !== this.uidValidity) throw new Error('the mailbox was renumbered')
  }
}
