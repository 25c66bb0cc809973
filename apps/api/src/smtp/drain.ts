import type { SMTPServer } from 'smtp-server'
import { SmtpRefusal } from './replies.ts'

const DRAIN_MS = 10_000
const STOPPING = 'The server is stopping, try again'

/**
 * Lets each transaction that has begun finish, and tells every other sender to come back. smtp-server's own
 * `close` refuses the next command of a transaction, and waits for idle connections.
 */
export function drainSmtp(server: SMTPServer): Promise<void> {
  const deadline = performance.now() + DRAIN_MS
  server.server.close()
  server.onMailFrom = (_address, _session, done) => done(new SmtpRefusal(421, STOPPING))

  return new Promise((resolve) => {
    const sweep = setInterval(() => {
      const late = performance.now() > deadline
      const open = [...server.connections]
      const done = open.filter(({ session }) => late || !session.envelope?.mailFrom)
      for (const connection of done) connection.send(421, STOPPING)
      if (done.length < open.length) return
      clearInterval(sweep)
      resolve()
    }, 20)
  })
}
