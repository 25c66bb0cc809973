import { connect } from 'node:net'
import { HOST } from './peers/daemon.ts'

/** SMTP by hand, for tests that care about each reply. A method rejects only if the connection ends. */
export interface SmtpSession extends Disposable {
  write(text: string): void
  reply(): Promise<string>
  command(line: string): Promise<string>
  data(raw: Buffer): Promise<string>
  /** A whole transaction. Gives the first refusal, or the reply to the final dot. */
  deliver(to: string, raw: Buffer): Promise<string>
}

export async function openSmtp(port: number): Promise<SmtpSession> {
  const socket = connect({ host: HOST, port, noDelay: true }).setEncoding('utf8')
  const chunks: AsyncIterator<string> = socket[Symbol.asyncIterator]()
  let unread = ''

  const session: SmtpSession = {
    write: (text) => void socket.write(text),
    async reply() {
      for (;;) {
        const whole = /^(?:\d{3}-.*\r\n)*\d{3}(?: .*)?\r\n/.exec(unread)?.[0]
        if (whole) {
          unread = unread.slice(whole.length)
          return whole
        }
        const { value, done } = await chunks.next()
        if (done) throw new Error('The SMTP connection ended.')
        unread += value
      }
    },
    command(line) {
      socket.write(`${line}\r\n`)
      return session.reply()
    },
    async data(raw) {
      await session.command('DATA')
      socket.write(`${raw.toString('latin1').replace(/^\./gm, '..')}.\r\n`, 'latin1')
      return session.reply()
    },
    async deliver(to, raw) {
      for (const line of ['MAIL FROM:<no-reply@shop.example>', `RCPT TO:<${to}>`]) {
        const reply = await session.command(line)
        if (!reply.startsWith('250')) return session.command('RSET').then(() => reply)
      }
      return session.data(raw)
    },
    [Symbol.dispose]: () => void socket.destroy(),
  }
  const greeting = await session.reply()
  if (!greeting.startsWith('220')) {
    socket.destroy()
    throw new Error(greeting)
  }
  await session.command('EHLO shop.example')
  return session
}
