import { AsyncLocalStorage } from 'node:async_hooks'
import { drizzle, type PgRemoteDatabase } from 'drizzle-orm/pg-proxy'
import type postgres from 'postgres'
import { DatabaseError, withoutParameters } from './errors.ts'
import { Signals } from './signals.ts'

const DEADLOCK = '40P01'
const ALREADY_ABORTED = '25P02'
const ROLLED_BACK = '40000'
const DISK_FULL = '53100'
const MAX_ATTEMPTS = 3
// A full disk still answers reads, and may take small writes, so only time shows that there is room again.
const FULL_FOR_MS = 60_000
// A replica whose machine is lost closes no connection, and its locks would stop all mail until TCP gave up.
// Set in each transaction, because poolers refuse it as a parameter of the connection.
const END_WHEN_SILENT = `set local idle_in_transaction_session_timeout = '15s'`
// Longer lists come from queries built at run time, which would each stay prepared for ever.
const MAX_PREPARED_PARAMETERS = 40

/** A running PostgreSQL, embedded or not, behind the one driver. */
export interface Engine {
  sql: postgres.Sql
  /** Set when other processes may share the database: the statements that tell them of `topics`. */
  announce?: (topics: string[]) => Array<[statement: string, parameters: string[]]>
  close(): Promise<void>
}

interface Transaction {
  sql: postgres.ReservedSql
  topics: Set<string>
  open: boolean
  /** Its first failed query, which dooms it even if the work catches that. */
  failure?: DatabaseError
}

/**
 * Queries made while `transaction` runs its callback join that transaction by themselves. So work composes
 * into one commit, and no query can deadlock by asking for the embedded engine's only connection.
 */
export class Database {
  readonly orm: PgRemoteDatabase
  readonly signals: Signals
  readonly #engine: Engine
  readonly #ambient = new AsyncLocalStorage<Transaction>()
  #full: { error: DatabaseError; until: number } | undefined

  constructor(engine: Engine, signals: Signals = new Signals()) {
    this.#engine = engine
    this.signals = signals
    this.orm = drizzle(
      async (statement, parameters, method) => ({
        rows: await this.#run(statement, parameters, method === 'all'),
      }),
      { casing: 'snake_case' },
    )
  }

  /** Whether other processes may be using the same database. */
  get shared(): boolean {
    return this.#engine.announce !== undefined
  }

  get inTransaction(): boolean {
    return this.#current !== undefined
  }

  get #current(): Transaction | undefined {
    const transaction = this.#ambient.getStore()
    return transaction?.open ? transaction : undefined
  }

  async #run(statement: string, parameters: unknown[], asArrays: boolean): Promise<unknown[]> {
    const prepare = parameters.length <= MAX_PREPARED_PARAMETERS
    const transaction = this.#current
    const query = (transaction?.sql ?? this.#engine.sql).unsafe(
      statement,
      parameters as never[],
      {
        prepare,
        simple: false,
      } as postgres.UnsafeQueryOptions,
    )
    try {
      return await (asArrays ? query.values() : query)
    } catch (cause) {
      const error = new DatabaseError(cause)
      if (transaction) transaction.failure ??= error
      if (error.code === DISK_FULL) this.#full = { error, until: performance.now() + FULL_FOR_MS }
      // Queries sent together can reject in any order, and only the first failure says why.
      throw (error.code === ALREADY_ABORTED && transaction?.failure) || error
    }
  }

  /** Rejects when the database does not answer, or has just refused a write for want of space. */
  async ping(): Promise<void> {
    await this.query('select from migrations limit 1')
    if (this.#full && performance.now() < this.#full.until) throw this.#full.error
  }

  /** For what drizzle cannot say. Values go in `parameters`, never in the statement. */
  query<Row>(statement: string, parameters: unknown[] = []): Promise<Row[]> {
    return this.#run(statement, parameters, false) as Promise<Row[]>
  }

  /**
   * Resolves once the work is on disk. Inside another transaction it just joins that one. `work` runs again
   * after a deadlock, so it must touch only the database, and never wait on the network.
   */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#current) return work()
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#commit(work)
      } catch (thrown) {
        const error = withoutParameters(thrown)
        if (!(error instanceof DatabaseError && error.code === DEADLOCK && attempt < MAX_ATTEMPTS))
          throw error
      }
    }
  }

  /** Not the driver's `begin`, which spends a round trip on each end. Here both ends travel with other queries. */
  async #commit<Result>(work: () => Promise<Result>): Promise<Result> {
    const sql = await this.#engine.sql.reserve().catch((error: unknown) => {
      throw new DatabaseError(error)
    })
    const transaction: Transaction = { sql, topics: new Set(), open: true }
    try {
      const result = await this.#ambient.run(transaction, async () => {
        for (const statement of this.shared ? ['begin', END_WHEN_SILENT] : ['begin'])
          this.query(statement).catch(() => {})
        const result = await work()
        if (transaction.failure) throw transaction.failure
        const ending = Promise.all([this.#announce([...transaction.topics]), this.query('commit')])
        transaction.open = false
        const [, ended] = await ending
        // A query that the work did not wait for may have turned the commit into a rollback.
        if ((ended as postgres.RowList<[]>).command !== 'COMMIT')
          throw (
            transaction.failure ??
            new DatabaseError({ code: ROLLED_BACK, message: 'A query in the transaction failed.' })
          )
        return result
      })
      for (const topic of transaction.topics) this.signals.wake(topic)
      return result
    } catch (error) {
      transaction.open = false
      await sql.unsafe('rollback').catch(() => {})
      throw error
    } finally {
      sql.release()
    }
  }

  async #announce(topics: string[]): Promise<void> {
    await Promise.all((this.#engine.announce?.(topics) ?? []).map((notify) => this.query(...notify)))
  }

  /** Wakes a topic's watchers on every replica, once the current transaction, if any, has committed. */
  async publish(topic: string): Promise<void> {
    if (this.#current) return void this.#current.topics.add(topic)
    this.signals.wake(topic)
    await this.#announce([topic])
  }

  /** Holds a named lock, across replicas, until the current transaction ends. */
  async lock(name: string): Promise<void> {
    if (!this.#current) throw new Error(`The lock ${name} needs a transaction.`)
    // The embedded engine runs one transaction at a time.
    if (this.shared) await this.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [name])
  }

  close(): Promise<void> {
    this.signals.close()
    return this.#engine.close()
  }
}
