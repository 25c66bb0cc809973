import { IMPORT_TOPIC } from '../import/records.ts'
import { rebuildTasks } from '../import/tasks.ts'
import { CLAIMS_TOPIC, claimMail } from './claims.ts'
import { copyMail, retryRefused } from './copy.ts'
import { MAX_UIDS_PER_COMMAND } from './inbox.ts'
import { enterMail, type Phase } from './ledger.ts'
import { purgeMail } from './purge.ts'
import type { Session } from './session.ts'

const POLL_MS = 1000
// Also how soon a connection that died in silence is found out.
const IDLE_MS = 30_000
const RETRY_MS = 60_000
const HOUR_MS = 3_600_000

/** Keeps identities supplied from one connection, and rejects when that is lost. */
export class Follower {
  readonly #session: Session
  /** UIDs that are not yet in the ledger. */
  #backlog: number[] = []
  #fresh: number[] = []
  #phase: Phase = 'missed'
  #newestUid: number
  #announced = true
  #lookedAt = performance.now()
  #retryAt = 0
  #purgeAt = 0
  #oldTasks: AsyncGenerator<void> | undefined
  #mayHaveImported = true
  #canIdle: boolean
  #woken = false
  #resume = (): void => {}
  #state: 'backfilling' | 'following' | undefined

  constructor(session: Session) {
    this.#session = session
    this.#newestUid = session.start.newestUid
    this.#canIdle = session.inbox.client.capabilities.has('IDLE')
  }

  /** `onCaughtUp` is called whenever nothing is left to do. */
  async run(onCaughtUp: () => void): Promise<never> {
    const { context, inbox, start } = this.#session
    const unsubscribe = context.db.signals.watch(CLAIMS_TOPIC, () => this.#wake())
    const unwatchImports = context.db.signals.watch(IMPORT_TOPIC, () => {
      this.#mayHaveImported = true
      this.#wake()
    })
    inbox.client.on('close', () => this.#wake())
    inbox.client.on('exists', () => {
      this.#announced = true
      this.#wake()
    })
    try {
      await claimMail(context)
      if (start.backfilledUid < start.backfillEndUid)
        this.#backlog = await inbox.uids(start.backfilledUid, start.backfillEndUid)
      if (this.#backlog.length > 0) await this.#report('backfilling')
      for (;;) {
        if (!inbox.client.usable) throw Object.assign(new Error('it hung up'), { code: 'NoConnection' })
        this.#woken = false
        if (await this.#work()) continue
        await this.#report('following')
        onCaughtUp()
        await this.#rest()
      }
    } finally {
      unsubscribe()
      unwatchImports()
    }
  }

  /** One short step, the most urgent first. False when there was nothing to do. */
  async #work(): Promise<boolean> {
    if (this.#fresh.length === 0) await this.#lookForNewMail()
    if (this.#fresh.length > 0) {
      const uids = this.#fresh.splice(0, MAX_UIDS_PER_COMMAND)
      this.#newestUid = Math.max(...uids)
      await enterMail(this.#session, uids, this.#phase, { newestUid: this.#newestUid })
    }
    if ((await copyMail(this.#session)) || this.#fresh.length > 0) return true
    if (this.#backlog.length > 0) {
      const uids = this.#backlog.splice(0, MAX_UIDS_PER_COMMAND)
      const progress = { backfilledUid: Math.max(...uids), backfillRemaining: this.#backlog.length }
      await enterMail(this.#session, uids, 'backfill', progress)
      return true
    }
    return (await this.#rebuildOldTasks()) || this.#tidy()
  }

  async #rebuildOldTasks(): Promise<boolean> {
    if (!this.#oldTasks) {
      if (!this.#mayHaveImported) return false
      this.#mayHaveImported = false
      this.#oldTasks = rebuildTasks(this.#session)
    }
    if ((await this.#oldTasks.next()).done) this.#oldTasks = undefined
    return true
  }

  async #tidy(): Promise<boolean> {
    const { now, settings } = this.#session.context
    if (now().getTime() >= this.#retryAt) {
      this.#retryAt = now().getTime() + RETRY_MS
      if (await retryRefused(this.#session)) return true
    }
    if (now().getTime() < this.#purgeAt) return false
    if (await purgeMail(this.#session)) return true
    this.#purgeAt = now().getTime() + settings.RETENTION_CHECK_HOURS * HOUR_MS
    return false
  }

  async #lookForNewMail(): Promise<void> {
    const { inbox } = this.#session
    const isOverdue = performance.now() - this.#lookedAt >= POLL_MS
    if (!this.#announced && !isOverdue) return
    if (!this.#announced) await inbox.client.noop()
    if (this.#state === 'following') this.#phase = 'live'
    this.#announced = false
    this.#fresh = await inbox.uids(this.#newestUid)
    this.#lookedAt = performance.now()
  }

  async #report(state: 'backfilling' | 'following'): Promise<void> {
    if (state === this.#state) return
    this.#state = state
    const backfillRemaining = this.#backlog.length
    await this.#session.lease.save({ state, failure: null, backfillRemaining })
    this.#session.context.log.info({ state, backfillRemaining }, 'Connected to the catch-all mailbox.')
  }

  async #rest(): Promise<void> {
    if (this.#woken || this.#announced) return
    const giveUpIdle = (): void => {
      this.#canIdle = false
      this.#wake()
    }
    if (this.#canIdle)
      this.#session.inbox.client.idle().then((ok) => ok === false && giveUpIdle(), giveUpIdle)
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.#canIdle ? IDLE_MS : POLL_MS + 1)
      this.#resume = () => resolve(void clearTimeout(timer))
    })
  }

  #wake(): void {
    this.#woken = true
    this.#resume()
  }
}
