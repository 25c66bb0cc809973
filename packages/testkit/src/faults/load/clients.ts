import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { rawMail } from '../../mail.ts'
import { openSmtp } from '../../smtp-session.ts'
import { type Random, seeded } from '../random.ts'
import { Ledger } from './ledger.ts'
import type { Stage } from './stage.ts'

const RETRY_MS = 100
const LONGEST_PAUSE_MS = 60
const LARGE_ONE_IN = 15

export function digestOf(content: Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** Clients of every kind at once. They retry as real ones do, and note what they are told. */
export class Clients implements Disposable {
  readonly ledger = new Ledger()
  readonly #stage: Stage
  readonly #ended = new AbortController()
  #writing = true
  #writers = 0

  constructor(stage: Stage, seed: string) {
    this.#stage = stage
    const { reader } = stage
    const { localSends, relayedSends } = this.ledger
    for (const kind of ['mail-a', 'mail-b'])
      void this.#write(seed, kind, (name, random) => this.#deliver(name, random))
    void this.#write(seed, 'local', (name) => this.#send(name, reader.address, localSends))
    void this.#write(seed, 'relayed', (name) => this.#send(name, 'orders@customer.test', relayedSends))
    void this.#write(seed, 'task', (name) => this.#runTask(name))
    void this.#persist(() => this.#wait())
    void this.#follow()
  }

  /** Begins nothing new. True once all that was begun has been acknowledged. */
  finishWriting(): boolean {
    this.#writing = false
    return this.#writers === 0
  }

  [Symbol.dispose](): void {
    this.#writing = false
    this.#ended.abort()
  }

  async #write(
    seed: string,
    kind: string,
    write: (name: string, random: Random) => Promise<void>,
  ): Promise<void> {
    const random = seeded(seed, kind)
    this.#writers++
    for (let serial = 1; this.#writing; serial++) {
      await write(`${kind}-${serial}`, random)
      await sleep(random.below(LONGEST_PAUSE_MS))
    }
    this.#writers--
  }

  async #persist(attempt: () => Promise<void>): Promise<void> {
    while (!this.#ended.signal.aborted) {
      try {
        return await attempt()
      } catch (error) {
        await this.#failed(error)
      }
    }
  }

  async #failed(error: unknown): Promise<void> {
    const { status, code, message } = error as { status?: number; code?: string; message: string }
    if (status && status !== 503 && code !== 'idempotency_in_flight')
      this.ledger.wrongAnswers.push(`A client was told ${status} ${message}`)
    this.ledger.retries++
    await sleep(RETRY_MS)
  }

  #deliver(subject: string, random: Random): Promise<void> {
    const { server, reader } = this.#stage
    const content =
      random.below(LARGE_ONE_IN) === 0 ? random.bytes(400_000 + random.below(1_600_000)) : undefined
    const raw = rawMail({ subject, attachment: content && { filename: 'scan.bin', content } })
    return this.#persist(async () => {
      using smtp = await openSmtp(server.smtpPort)
      const reply = await smtp.deliver(reader.address, raw)
      if (reply.startsWith('250')) return void this.ledger.mail.set(subject, content && digestOf(content))
      if (!reply.startsWith('4')) this.ledger.wrongAnswers.push(`A sender was told ${reply}`)
      throw new Error(reply)
    })
  }

  #send(subject: string, to: string, noted: Map<string, string>): Promise<void> {
    const { client, address: from } = this.#stage.sender
    return this.#persist(async () => {
      const { id } = await client.sendMessage({ from, to, subject, text: 'Hello.', idempotencyKey: subject })
      noted.set(subject, id)
    })
  }

  /** Task changes take no idempotency key, so a task with an unanswered one is left as it is. */
  async #runTask(name: string): Promise<void> {
    const { sender, worker } = this.#stage
    try {
      const { id } = await sender.client.createTask({ to: worker.address, subject: name, body: name })
      this.ledger.taskChanges.push(name)
      for (const state of ['working', 'completed'] as const) {
        await worker.client.updateTask({ id, state, body: `${name}-${state}` })
        this.ledger.taskChanges.push(`${name}-${state}`)
      }
    } catch (error) {
      await this.#failed(error)
    }
  }

  async #wait(): Promise<void> {
    const { client, address } = this.#stage.reader
    const { waited } = this.ledger
    for (;;) {
      try {
        waited.push((await client.waitForMessage({ address, afterId: waited.at(-1) ?? '0' }, this.#ended)).id)
      } catch (error) {
        if ((error as { code?: string }).code !== 'timeout') throw error
      }
    }
  }

  #follow(): Promise<void> {
    let lastEventId = '0'
    return this.#persist(async () => {
      for await (const event of this.#stage.reader.client.events({ lastEventId }, this.#ended)) {
        if (event.type !== 'mail') continue
        this.ledger.streamed.push(event.data.id)
        lastEventId = event.id
      }
    })
  }
}
