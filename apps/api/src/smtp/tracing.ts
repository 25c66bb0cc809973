import type { SMTPServerSession } from 'smtp-server'
import type { Logger } from '../log.ts'
import { type Report, startTrace } from '../monitoring/trace.ts'
import { SmtpRefusal, toSmtpRefusal } from './replies.ts'

/** The sender is told the id of its transaction in each refusal, and when the mail is stored. */
export interface SmtpTracing {
  recipient(session: SMTPServerSession, check: () => Promise<void>): Promise<void>
  mail(session: SMTPServerSession, store: () => Promise<string>): Promise<string>
}

function idOf({ id, transaction }: SMTPServerSession): string {
  return `${id}.${transaction}`
}

export function traceSmtp(report: Report, log: Logger): SmtpTracing {
  async function traced<Result>(
    command: 'RCPT' | 'DATA',
    session: SMTPServerSession,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const trace = startTrace('smtp', command, idOf(session))
    trace.reads = command === 'RCPT'
    trace.ip = session.remoteAddress
    try {
      const result = await work()
      report(trace, 'ok', 250)
      return result
    } catch (error) {
      const { responseCode, message } = toSmtpRefusal(error, log.child({ requestId: trace.id }))
      report(trace, responseCode === 451 ? 'error' : 'refused', responseCode)
      throw new SmtpRefusal(responseCode, `${message} (id ${trace.id})`)
    }
  }

  return {
    recipient: (session, check) => traced('RCPT', session, check),
    async mail(session, store) {
      const id = idOf(session)
      return `${await traced('DATA', session, store)} (id ${id})`
    },
  }
}
