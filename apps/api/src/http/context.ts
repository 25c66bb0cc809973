import type { HttpBindings } from '@hono/node-server'
import type { Caller } from '@openagentemail/policy'
import type { Context, Hono } from 'hono'
import type { ServedAccounts } from '../accounts/served.ts'
import type { Backend } from '../backend.ts'
import type { Logger } from '../log.ts'
import type { Report, Trace } from '../monitoring/trace.ts'

export type Bindings = HttpBindings & { trace: Trace }
export type App = Hono<{ Bindings: Bindings }>
export type HttpContext = Context<{ Bindings: Bindings }>

/** What the routes share. */
export interface HttpDeps {
  backend: Backend
  accounts: ServedAccounts
  log: Logger
  report: Report
  clientIp(c: HttpContext): string
  /** Throws `unauthorized`, or `rate_limited` for an address that keeps failing. */
  requireCaller(c: HttpContext): Promise<Caller>
}
