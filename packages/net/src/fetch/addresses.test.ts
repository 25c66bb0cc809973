import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { classifyAddress, createGuardedFetch, decideAddresses } from './index.ts'

describe('classifyAddress', () => {
  const cases = {
    public: '8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808',
    private: '127.0.0.1 127.9.9.9 10.0.0.1 172.31.255.255 192.168.1.1 100.64.0.1 ::1 fd12::1 2002:a00:1::',
    forbidden: `169.254.169.254 100.100.100.200 168.63.129.16 192.0.0.192 0.0.0.0 0.1.2.3 224.0.0.1 240.0.0.1
      255.255.255.255 198.18.0.1 203.0.113.5 :: fe80::1 fe80::1%eth0 ff02::1 fec0::1 fd00:ec2::254 2001:db8::1
      ::ffff:a9fe:a9fe 64:ff9b::a9fe:a9fe 2002:a9fe:a9fe:: ::a9fe:a9fe ::ffff:0:a9fe:a9fe 64:ff9b:1::808:808
      2001:0:808:808::5601:5601 4000::1 example.test 010.0.0.1 127.1`,
  }
  for (const [kind, addresses] of Object.entries(cases)) {
    test.each(addresses.split(/\s+/))(`%s is ${kind}`, (address) =>
      expect(classifyAddress(address)).toBe(kind),
    )
  }

  test('wrapping an IPv4 address in IPv6 changes nothing', async () => {
    const wrappersAgree = fc.property(fc.ipV4(), (address) => {
      const hex = Buffer.from(address.split('.').map(Number)).toString('hex').replace(/^..../, '$&:')
      for (const wrapped of [`::ffff:${hex}`, `64:ff9b::${hex}`, `2002:${hex}::1`]) {
        expect(classifyAddress(wrapped)).toBe(classifyAddress(address))
      }
    })
    await fc.assert(wrappersAgree, { seed: 1, numRuns: 1000 })
  })
})

describe('decideAddresses', () => {
  test.each([
    [['8.8.8.8', '10.0.0.1'], false, true, /private addresses are not allowed/],
    [['10.0.0.1', '169.254.0.1'], true, true, /link-local/],
    [['10.0.0.1', '8.8.8.8'], true, false, /needs https/],
    [[], true, true, /has no address/],
  ])('refuses %j (allowPrivate %s, encrypted %s)', (addresses, allowPrivate, encrypted, message) => {
    expect(() => decideAddresses('a.test', addresses, { allowPrivate, encrypted })).toThrow(message)
  })
})

describe('check', () => {
  const names = {
    'public.test': ['8.8.8.8'],
    'mixed.test': ['8.8.8.8', '10.0.0.1'],
    'lan.test': ['10.0.0.1'],
  }
  const { check } = createGuardedFetch({
    resolve: async (name) => names[name] ?? Promise.reject(new Error('no')),
  })

  test.each([
    ['https://public.test/', false],
    ['https://mixed.test/', true],
    ['http://lan.test/', true],
    ['http://[::1]:8080/', true],
  ])('says whether %s is private', async (url, expected) => {
    expect(await check(url, { allowPrivate: true })).toEqual({ private: expected })
  })

  test.each([
    'https://mixed.test/',
    'http://public.test/',
    'https://2130706433/',
    'https://0x7f.1/',
    'https://[::ffff:127.0.0.1]/',
    'https://public.test@10.0.0.1/',
    'ftp://public.test/',
    'not a url',
  ])('refuses %s', async (url) => {
    await expect(check(url, { allowPrivate: false })).rejects.toMatchObject({ reason: 'forbidden_address' })
  })

  test('tells an unknown name from a forbidden one', async () => {
    const checked = check('https://gone.test/', { allowPrivate: true })
    await expect(checked).rejects.toMatchObject({ name: 'FetchError', reason: 'unresolvable' })
  })
})
