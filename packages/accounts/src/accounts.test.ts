import { accountMailOperations, jsonSchemaOf } from '@openagentemail/tool-schema'
import { expect, test, vi } from 'vitest'
import { openWith } from '../test/setup.ts'

const loaded = vi.hoisted(() => new Set())
vi.mock('@openagentemail/net/imap', (original) => loaded.add('imap') && original())
vi.mock('@openagentemail/mime', (original) => loaded.add('mime') && original())

test('the mail libraries load at first use', async () => {
  const { api } = await openWith([])
  await api.listAccounts({})
  expect(loaded.size).toBe(0)
  await expect(api.listAccountFolders({})).rejects.toThrow('No mail account')
  expect(loaded).toEqual(new Set(['imap', 'mime']))
})

test('every tool argument has one type, except recipients', () => {
  const untyped = accountMailOperations.flatMap(({ input }) =>
    Object.entries(jsonSchemaOf(input).properties)
      .filter(([, { type }]) => typeof type !== 'string')
      .map(([name]) => name),
  )
  expect(new Set(untyped)).toEqual(new Set(['to', 'cc', 'bcc']))
})
