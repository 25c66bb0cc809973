import { createGuardedFetch } from '@openagentemail/net/fetch'
import { expect, test } from 'vitest'
import { readCoreSettings } from '../settings.ts'
import { checkTarget } from './target.ts'

// Only the decision is asked for: nothing here connects.
const NAMES = {
  'hooks.example': ['93.184.215.14'],
  'lan.example': ['10.0.0.5'],
  'mixed.example': ['93.184.215.14', '10.0.0.5'],
  'link-local.example': ['169.254.1.1'],
}
const guard = createGuardedFetch({ resolve: async (name) => NAMES[name] ?? Promise.reject(new Error(name)) })
const PRIVATE = { WEBHOOK_ALLOW_PRIVATE_TARGETS: true, WEBHOOK_ALLOWED_PORTS: '80,443' }
const decide = (url, settings = {}, kind = 'admin') =>
  checkTarget({ guard, settings: readCoreSettings(settings) }, { kind }, url).then(
    ({ privateTargetGranted }) => (privateTargetGranted ? 'private' : 'public'),
    ({ code }) => code,
  )

test.each([
  ['https://hooks.example/mail', 'public'],
  ['HTTPS://Hooks.Example:443', 'public'],
  ['', 'invalid_webhook_url'],
  ['ftp://hooks.example/', 'invalid_webhook_url'],
  ['http://hooks.example/', 'invalid_webhook_url'],
  ['https://hooks.example:8443/', 'invalid_webhook_url'],
  ['https://a:b@hooks.example/', 'invalid_webhook_url'],
  ['https://hooks.example/?', 'invalid_webhook_url'],
  ['https://hooks.example/#a', 'invalid_webhook_url'],
  ['https://unknown.example/', 'invalid_webhook_url'],
  ['https://93.184.215.14/', 'invalid_webhook_url'],
  ['https://lan.example/', 'webhook_target_forbidden'],
  ['https://mixed.example/', 'webhook_target_forbidden'],
  ['https://[::1]/', 'webhook_target_forbidden'],
])('by default, %s is %s', async (url, expected) => {
  expect(await decide(url)).toBe(expected)
})

test('a private target needs the setting, an admin and no public edge', async () => {
  expect(await decide('http://10.0.0.5/', PRIVATE)).toBe('private')
  for (const refused of [
    decide('https://lan.example/', PRIVATE, 'identity'),
    decide('https://lan.example/', { ...PRIVATE, OAE_PUBLIC_EDGE: true }),
    decide('https://link-local.example/', PRIVATE),
    decide('http://hooks.example/', PRIVATE),
  ])
    expect(await refused).toBe('webhook_target_forbidden')
})
