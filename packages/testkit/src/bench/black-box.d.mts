// The parts of the black-box benchmark that the other suites build on.

export interface Endpoint {
  host: string
  port: number
}

export interface Mail {
  to: string
  subject: string
  code: string
  /** The wire form: CRLF line ends, and no line that starts with a dot. */
  parts: Array<string | Buffer>
}

export interface Inbox {
  address: string
  token?: string
}

export interface Listed {
  id: string
  subject: string
}

export interface Read {
  subject: string
  text: string
  html?: string
  codes: string[]
}

/** The same calls on either server. `list` and `read` give bytes, so that decoding can stay untimed. */
export interface Driver {
  parksWaits: boolean
  createIdentity(localpart: string): Promise<Inbox>
  list(inbox: Inbox, limit: number): Promise<Buffer>
  parseList(bytes: Buffer): Listed[]
  read(inbox: Inbox, id: string): Promise<Buffer>
  parseMessage(bytes: Buffer): Read
  wait(inbox: Inbox, subject: string): Promise<Read>
}

/** Rejects with the `status` of any answer but a 2xx. */
export type Request = (
  method: string,
  path: string,
  options?: { token?: string; body?: object },
) => Promise<Buffer>

export class Smtp {
  static open(target: Endpoint): Promise<Smtp>
  deliver(mail: Pick<Mail, 'to' | 'parts'>, onWritten?: () => void): Promise<void>
  close(): void
}

export const DRIVERS: Record<
  'oae' | 'mailpit',
  (request: Request, options: { key: string; domain: string }) => Driver
>
export function httpClient(target: Endpoint & { prefix: string }): Request
export function withSmtp<T>(target: Endpoint, count: number, use: (smtp: Smtp[]) => Promise<T>): Promise<T>
export function findMail(driver: Driver, inbox: Inbox, subject: string): Promise<Listed | undefined>
export function range(length: number): number[]
export function percentile(samples: number[], share: number): number | null
export function seededRandom(seed: number): () => number
export function spread(
  limits: { lanes: number; count: number; seconds?: number },
  job: (index: number, lane: number) => Promise<unknown>,
): Promise<void>
export function until<T>(
  what: string,
  probe: () => Promise<T | undefined | false>,
  options?: { pauseMs?: number; timeoutMs?: number },
): Promise<T>

/** In the order that they run. */
export const SCENARIO_NAMES: string[]
