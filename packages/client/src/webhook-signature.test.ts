import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { verifyWebhookSignature } from './webhook-signature.ts'

const [secret, body, time] = ['whs_abc', '{"subject":"Größe"}', 1_800_000_000]
const sign = (key) => `v1=${createHmac('sha256', key).update(`${time}.${body}`).digest('hex')}`
const good = { secret, body, signature: `t=${time},${sign(secret)}`, now: new Date(time * 1000) }
const after = (seconds) => new Date((time + seconds) * 1000)

test.each([
  ['text', {}, true],
  ['bytes', { body: Buffer.from(body) }, true],
  [
    'a second signature, during a rotation',
    { signature: `t=${time},${sign('whs_new')}, ${sign(secret)}` },
    true,
  ],
  ['five minutes old', { now: after(300) }, true],
  ['older', { now: after(301) }, false],
  ['older, with more tolerance', { now: after(301), toleranceSec: 600 }, true],
  ['from the future', { now: after(-301) }, false],
  ['a changed body', { body: `${body} ` }, false],
  ['a changed time', { signature: `t=${time + 1},${sign(secret)}` }, false],
  ['another secret', { secret: 'whs_other' }, false],
  ['no header', { signature: undefined }, false],
  ['no time', { signature: sign(secret) }, false],
  ['an empty signature', { signature: `t=${time},v1=` }, false],
])('%s', async (_, changes, expected) => {
  expect(await verifyWebhookSignature({ ...good, ...changes })).toBe(expected)
})

test('a receiver’s own mistakes are named', async () => {
  await expect(verifyWebhookSignature({ ...good, secret: undefined })).rejects.toThrow('secret is missing')
  await expect(verifyWebhookSignature({ ...good, body: JSON.parse(body) })).rejects.toThrow(
    'raw request body',
  )
})
