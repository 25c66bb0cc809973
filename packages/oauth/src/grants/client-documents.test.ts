import { createGuardedFetch } from '@openagentemail/net/fetch'
import { expect, test, vi } from 'vitest'
import { CALLBACK, grantOptions, startClientSite } from '../../test/host.ts'
import { createDocumentReader } from './client-documents.ts'

const reader = (options, now = Date.now) => createDocumentReader(grantOptions(options), now)

test('takes a client that prefers private_key_jwt but also supports none, as ChatGPT does', async () => {
  const site = await startClientSite({
    token_endpoint_auth_method: 'private_key_jwt',
    token_endpoint_auth_methods_supported: ['none', 'private_key_jwt'],
  })
  expect(await reader()(site.clientId)).toEqual({
    id: site.clientId,
    name: 'Notebook',
    redirectUris: [CALLBACK],
  })
})

test.each([
  [{ token_endpoint_auth_method: 'private_key_jwt' }, 'token_endpoint_auth_method none'],
  [{ client_secret: 's' }, 'client_secret'],
  [{ client_secret_expires_at: 0 }, 'client_secret'],
  [{ client_id: 'https://other.example.test/client.json' }, 'not its own URL'],
  [{ client_name: undefined }, 'client_name'],
  [{ redirect_uris: [] }, 'redirect_uris'],
  [{ redirect_uris: ['http://app.example.test/cb', 'javascript:alert(1)', 'app://cb'] }, 'no redirect URI'],
  [{ padding: 'x'.repeat(5120) }, 'over 5120 bytes'],
])('refuses document %#, naming the cause', async (fields, cause) => {
  const site = await startClientSite(fields)
  await expect(reader()(site.clientId)).rejects.toThrow(cause)
})

test.each([201, 302, 404])('refuses status %i, follows nothing and caches nothing', async (status) => {
  const site = await startClientSite({}, { status, headers: { location: '/elsewhere' } })
  const read = reader()
  await expect(read(site.clientId)).rejects.toThrow(`answered ${status}`)
  await expect(read(site.clientId)).rejects.toThrow(`answered ${status}`)
  expect(site.requests).toEqual(['/client.json', '/client.json'])
})

test.each([
  'http://app.example.test/client.json',
  'https://app.example.test',
  'https://app.example.test/',
  'https://app.example.test/client.json?',
  'https://app.example.test/client.json#a',
  'https://user@app.example.test/client.json',
  'https://app.example.test/a/../client.json',
  'https://app.example.test/a/%2e%2e/client.json',
  'https://app.example.test\\client.json',
  'https:',
])('does not fetch %s', async (url) => {
  const fetch = vi.fn()
  await expect(reader({ fetch, allowPrivate: false })(url)).rejects.toThrow('must be an https URL')
  expect(fetch).not.toHaveBeenCalled()
})

test.each([
  ['10.0.0.7', undefined, 'private address'],
  ['127.0.0.1', undefined, 'private address'],
  ['fd00::7', false, 'private address'],
  ['169.254.0.7', true, 'link-local'],
])('the guard refuses a document at %s (allowPrivate: %s)', async (address, allowPrivate, cause) => {
  // `check` makes the guard's decision and never connects.
  const { check } = createGuardedFetch({ resolve: async () => [address] })
  const read = createDocumentReader({ fetch: check, allowPrivate }, Date.now)
  await expect(read('https://app.example.test/client.json')).rejects.toThrow(cause)
})

test.each([
  ['', 60],
  ['max-age=1', 60],
  ['no-store, max-age=900', 60],
  ['public, max-age=900', 900],
  ['max-age=99999999', 7 * 86_400],
])('keeps a document with Cache-Control "%s" for %i s', async (control, seconds) => {
  const site = await startClientSite({}, { headers: { 'cache-control': control } })
  let time = 0
  const read = reader({}, () => time)
  const fetches = []
  for (time of [0, seconds * 1000 - 1, seconds * 1000]) {
    await read(site.clientId)
    fetches.push(site.requests.length)
  }
  expect(fetches).toEqual([1, 1, 2])
})

test('keeps the newest 256 documents', async () => {
  const site = await startClientSite()
  const read = reader({}, () => 0)
  for (let n = 0; n <= 256; n++) await read(`${site.origin}/${n}`)
  await read(`${site.origin}/1`)
  await read(`${site.origin}/0`)
  expect(site.requests.slice(257)).toEqual(['/0'])
})
