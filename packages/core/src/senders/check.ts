import type { SenderAuth } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Heading } from './author.ts'
import type { Verdict } from './verdicts.ts'

export interface SmtpClient {
  ip: string
  helo: string
}

/** One method's verdict, and the domains for which it passed. */
export interface Evidence {
  verdict: Verdict
  domains: string[]
}

export interface SenderCheck {
  raw: Uint8Array
  mail: Heading
  client?: SmtpClient
  envelopeFrom?: string
  /** In place of `client`, when another server took the mail. */
  recordedSpf?: Evidence
}

/** Never rejects: a check that breaks must not cost the mail. */
export async function checkSender({ resolve, log }: Context, check: SenderCheck): Promise<SenderAuth> {
  try {
    // Its libraries are large, and a server that hears only from loopback never needs them.
    return await (await import('./verify.ts')).verify(resolve, check)
  } catch (err) {
    log.error({ err }, 'Could not check a sender.')
    return { spf: 'temperror', dkim: 'temperror', dmarc: 'temperror' }
  }
}
