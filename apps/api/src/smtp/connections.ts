import type { SMTPServer, SMTPServerSession } from 'smtp-server'
import { isLoopback } from '../listen.ts'
import type { ServerSettings } from '../settings.ts'
import { SmtpRefusal } from './replies.ts'

/** Keeps one sender from holding every connection, or from holding one for ever by trickling bytes. */
export class Connections {
  readonly #settings: ServerSettings
  readonly #open = new Map<string, { ip: string; deadline: NodeJS.Timeout }>()

  constructor(settings: ServerSettings) {
    this.#settings = settings
  }

  admit(server: SMTPServer, { id, remoteAddress: ip }: SMTPServerSession): void {
    const limit = isLoopback(ip) ? 0 : this.#settings.SMTP_MAX_CONNECTIONS_PER_IP
    if (limit > 0 && [...this.#open.values()].filter((open) => open.ip === ip).length >= limit) {
      throw new SmtpRefusal(421, `Too many connections from your address: the limit is ${limit}`)
    }
    const seconds = this.#settings.SMTP_MESSAGE_TIMEOUT_SEC
    const hangUp = (): void =>
      [...server.connections]
        .find((open) => open.id === id)
        ?.send(421, `No complete mail in ${seconds} s, closing`)
    this.#open.set(id, { ip, deadline: setTimeout(hangUp, seconds * 1000).unref() })
  }

  completedMail({ id }: SMTPServerSession): void {
    this.#open.get(id)?.deadline.refresh()
  }

  closed({ id }: SMTPServerSession): void {
    clearTimeout(this.#open.get(id)?.deadline)
    this.#open.delete(id)
  }
}
