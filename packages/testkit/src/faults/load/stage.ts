import { type SmtpPeer, startSmtpPeer } from '../../peers/smtp-peer.ts'
import { type Endpoint, startWebhookReceiver } from '../../peers/webhook-receiver.ts'
import type { Env } from '../../program.ts'
import { startServer, type TestIdentity, type TestServer } from '../../server.ts'
import type { Engine } from '../../storage.ts'

export const NO_RATE_LIMITS: Env = {
  REST_RATE_PER_MIN: 0,
  SEND_RATE_LIMIT: 0,
  TASK_RATE_LIMIT: 0,
  WEBHOOK_RATE_DELIVER_PER_MIN: 0,
  OAUTH_RATE_PER_MIN: 0,
}

// Long enough that a kill often finds the relay holding a mail that it has yet to answer for.
const RELAY_DELAY_MS = 25

export interface Stage {
  server: TestServer
  relay: SmtpPeer
  webhook: Endpoint
  /** Gets all mail and local sends, and has the webhook. */
  reader: TestIdentity
  /** Makes the sends, and gives tasks to `worker`. */
  sender: TestIdentity
  worker: TestIdentity
}

export async function onStage<Result>(
  engine: Engine,
  env: Env,
  play: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  await using relay = await startSmtpPeer({ dataDelayMs: RELAY_DELAY_MS })
  using receiver = await startWebhookReceiver()
  await using server = await startServer({
    engine,
    env: {
      ...NO_RATE_LIMITS,
      SMTP_HOST: relay.host,
      SMTP_PORT: relay.port,
      WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
      WEBHOOK_ALLOWED_PORTS: receiver.port,
      ...env,
    },
  })
  const [reader, sender, worker] = await Promise.all([
    server.identity(),
    server.identity(),
    server.identity(),
  ])
  const webhook = receiver.endpoint()
  await server.admin.createWebhook({ url: webhook.url, address: reader.address, events: ['mail.received'] })
  return await play({ server, relay, webhook, reader, sender, worker }).catch((error: Error) => {
    throw new Error(`${error.message}\nThe server's log ends:\n${server.program.stderr.slice(-2000)}`)
  })
}
