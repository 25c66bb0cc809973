import type { Socket } from 'node:net'
import { SMTPServer } from 'smtp-server'
import { SMTPConnection } from 'smtp-server/lib/smtp-connection'
import { isLoopback } from '../listen.ts'

class PromptConnection extends SMTPConnection {
  override init(): void {
    this._setListeners(() => this.connectionReady())
  }
}

/** smtp-server waits 100 ms before it greets, to catch spammers that talk first. Local senders are spared that. */
export class PromptServer extends SMTPServer {
  override connect(socket: Socket, options?: Parameters<SMTPServer['connect']>[1]): void {
    const isFull = this.connections.size >= (this.options.maxClients || Number.POSITIVE_INFINITY)
    if (isFull || !isLoopback(socket.remoteAddress ?? '')) {
      super.connect(socket, options)
      return
    }
    const connection = new PromptConnection(this, socket, options)
    this.connections.add(connection)
    connection.on('error', (error) => this.emit('error', error))
    connection.init()
  }
}
