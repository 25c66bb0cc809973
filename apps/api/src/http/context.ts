import type { HttpBindings } from '@hono/node-server'
import type { Caller } from '@openagentemail/policy'
import type { Context, Hono } from 'hono'
import type { ServedAccounts } from '../accounts/served.ts'
import type { Backend } from '../backend.ts'
import type { Logger } from '../log.ts'

export type App = Hono<{ Bindings: HttpBindings }>
export type HttpContext = Context<{ Bindings: HttpBindings }>

/** What the routes share. */
export interface HttpDeps {
  backend: Backend
  accounts: ServedAccounts
  log: Logger
  clientIp(c: HttpContext): string
  /** Throws `unauthorized`, or `rate_limited` for an address that keeps failing. */
  requireCaller(c: HttpContext): Promise<Caller>
}
