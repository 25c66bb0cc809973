import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT, run, useFolder } from './commands.ts'

const read = (...parts) => JSON.parse(readFileSync(join(...parts), 'utf8'))

function expectListingToMatch(root) {
  const { name, version, mcpName } = read(root, 'packages/mcp/package.json')
  const listing = read(root, 'server.json')
  expect(listing).toMatchObject({ name: mcpName, version, packages: [{ identifier: name, version }] })
  expect(read(root, 'package.json').version).toBe(version)
  // The registry's own limits.
  expect(listing.name).toMatch(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/)
  expect(listing.description.length).toBeLessThanOrEqual(100)
}

test('server.json describes the stdio package', () => expectListingToMatch(ROOT))

test('an install from git gets what the server leaves unbundled', () => {
  expect(read(ROOT, 'package.json').dependencies).toMatchObject(
    read(ROOT, 'apps/api/package.json').dependencies,
  )
})

describe('a release', () => {
  const copy = useFolder()
  const step = (name, env) => run(copy, process.execPath, [join(ROOT, 'scripts/release.mjs'), name], env)
  beforeAll(async () => {
    const files = await run(ROOT, 'git', ['ls-files', '*package.json', 'server.json', 'pnpm-workspace.yaml'])
    for (const file of files.trim().split('\n')) cpSync(join(ROOT, file), join(copy, file))
  })

  test('takes every pending changeset, and gives the packages one version', async () => {
    cpSync(join(ROOT, '.changeset'), join(copy, '.changeset'), { recursive: true })
    await run(copy, join(ROOT, 'node_modules/.bin/changeset'), ['version'])
    expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json'])
    const packages = readdirSync(join(copy, 'packages')).map((name) =>
      read(copy, 'packages', name, 'package.json'),
    )
    const versions = packages.filter((manifest) => !manifest.private).map(({ version }) => version)
    expect(new Set(versions)).toEqual(new Set([read(copy, 'apps/api/package.json').version]))
  })

  test('carries its version and repository to every file that names them', async () => {
    const manifest = { ...read(copy, 'packages/mcp/package.json'), version: '7.8.9' }
    writeFileSync(join(copy, 'packages/mcp/package.json'), JSON.stringify(manifest))
    await step('version')
    await step('repository', { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'Acme/mail' })
    expectListingToMatch(copy)
    expect(read(copy, 'server.json')).toMatchObject({
      name: 'io.github.Acme/openagentemail',
      version: '7.8.9',
      repository: { url: 'https://git.example/Acme/mail' },
    })
    expect(read(copy, 'apps/api/package.json').repository).toEqual({
      type: 'git',
      url: 'git+https://git.example/Acme/mail.git',
      directory: 'apps/api',
    })
  })

  test('stops when it does not know its repository', async () => {
    await expect(step('repository', { GITHUB_REPOSITORY: '' })).rejects.toThrow(
      'GITHUB_REPOSITORY are not set',
    )
  })
})
