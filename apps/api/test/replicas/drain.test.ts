import { once } from 'node:events'
import { request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { execute } from '@openagentemail/testkit/peers/postgres'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { postgresql } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { as, eventually, startReplicas, untilParked } from './cluster.ts'

const LEFT = `select attempts, lease, run_at <= now() as due from jobs where kind = 'webhook'`

describe.skipIf(!installed('postgresql'))('after SIGTERM', () => {
  test('health turns unready, waits are sent away, and requests and mail in hand are finished', async () => {
    await using replicas = await startReplicas(2, { SHUTDOWN_DELAY_SEC: 3 })
    const [leaving, staying] = replicas
    const { address, token, client } = await leaving.identity()
    const waiting = client.waitForMessage({ address, timeoutSec: 60 }).catch((error) => error)
    await untilParked(leaving)
    using idle = await openSmtp(leaving.smtpPort)
    using sender = await openSmtp(leaving.smtpPort)
    await sender.command('MAIL FROM:<no-reply@shop.example>')
    const headers = {
      authorization: `Bearer ${ADMIN_KEY}`,
      'content-type': 'application/json',
      expect: '100-continue',
    }
    const upload = request(`${leaving.url}/v1/identities`, { method: 'POST', headers })
    await once(upload, 'continue')
    upload.write('{"localpart":')

    const exited = leaving.stop()
    await eventually(async () => expect((await leaving.request('GET', '/healthz')).status).toBe(503))
    await client.listMessages({ address })

    expect(await waiting).toMatchObject({ status: 503, message: expect.stringContaining('Call again') })
    expect(await idle.reply()).toMatch(/^421/)
    await expect(openSmtp(leaving.smtpPort)).rejects.toThrow()
    expect(await sender.command(`RCPT TO:<${address}>`)).toMatch(/^250/)
    expect(await sender.data(rawMail({ subject: 'In hand' }))).toMatch(/^250/)
    const [response] = await once(upload.end('"late"}'), 'response')
    expect(response.resume().statusCode).toBe(201)
    expect(await exited).toBe(0)

    expect((await as(staying, token).waitForMessage({ address })).subject).toBe('In hand')
    await staying.admin.listMessages({ address: 'late@agents.test' })
    expect(leaving.program.stderr).not.toContain('"level":"error"')
  })

  test('a job that is quick is finished, and one that hangs is released', async () => {
    using receiver = await startWebhookReceiver()
    await using server = await startServer({
      engine: postgresql,
      env: {
        WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
        WEBHOOK_ALLOWED_PORTS: receiver.port,
        WEBHOOK_DELIVERY_TIMEOUT_MS: 600_000,
      },
    })
    const { address } = await server.identity()
    const [quick, hanging] = [receiver.endpoint(), receiver.endpoint()]
    let answerQuick
    quick.answer = (response) => {
      answerQuick = () => response.end()
    }
    hanging.answer = () => {}
    for (const { url } of [quick, hanging])
      await server.admin.createWebhook({ url, address, events: ['mail.received'] })
    await eventually(() => expect([quick.received.length, hanging.received.length]).toEqual([1, 1]))

    const exited = server.stop()
    await eventually(() => expect(server.program.stderr).toContain('Stopping'))
    await sleep(200)
    answerQuick()
    expect(await exited).toBe(0)
    expect(await execute(server.env.DATABASE_URL, LEFT)).toEqual([{ attempts: 1, lease: null, due: true }])
    await server.start()
    await eventually(() => expect(hanging.received).toHaveLength(2))
    expect(quick.received).toHaveLength(1)
  })
})
