export { type Core, type CoreApi, type CoreOptions, openCore } from './core.ts'
export type { Logger } from './log.ts'
export type { IncomingMail } from './messages/receive.ts'
export { hashToken, randomSecret } from './secrets/secrets.ts'
