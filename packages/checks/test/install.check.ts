import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { connectStdio } from '@openagentemail/testkit/interfaces'
import { codeMail, rawMail } from '@openagentemail/testkit/mail'
import { installed, programPath } from '@openagentemail/testkit/peers/installed'
import { startServer } from '@openagentemail/testkit/server'
import { publint } from 'publint'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { pdf } from '../../attachments/test/files.ts'
import { ROOT, run, useFolder } from './commands.ts'

const read = (...parts) => readFileSync(join(...parts), 'utf8')
const { devDependencies } = JSON.parse(read(ROOT, 'package.json'))
const workspaces = JSON.parse(await run(ROOT, 'pnpm', ['list', '--recursive', '--depth=-1', '--json']))
const published = workspaces.filter((workspace) => !workspace.private)
const STRICT = ['--strict', '--module', 'nodenext', '--target', 'esnext', '--types', 'node']
const MAIL = codeMail('407119', { attachment: { filename: 'invoice.pdf', content: pdf(['(Total 42 EUR)']) } })

async function install(project, sources) {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  const compiler = ['typescript', '@types/node'].map((name) => `${name}@${devDependencies[name]}`)
  await run(project, 'npm', ['install', '--no-audit', '--prefer-offline', ...sources, ...compiler])
}

/** What must work however the product was installed. `folders` hold its bundles, under node_modules. */
function testMainJob(project, folders) {
  const bin = (name) => join(project, 'node_modules/.bin', name)

  describe('the server', () => {
    let server
    beforeAll(async () => {
      // On an empty folder, so that the installed migrations make the database.
      const storage = { settings: { DATA_DIR: join(project, 'data') } }
      server = await startServer({ bin: bin('openagentemail'), storage })
    })
    afterAll(() => server?.stop())

    test('takes mail over SMTP, gives its code and reads its attachment', async () => {
      const { address, client } = await server.identity()
      await server.deliver(address, MAIL)
      const { id, otp } = await client.waitForMessage({ address })
      expect(otp.codes).toEqual(['407119'])
      expect((await client.readAttachment({ address, id, index: 0 })).text).toContain('Total 42 EUR')
    })

    test('serves the dashboard', async () => {
      const page = await (await fetch(`${server.url}/ui/`)).text()
      const script = await fetch(server.url + /<script[^>]* src="([^"]+)"/.exec(page)[1])
      expect([script.status, script.headers.get('content-type')]).toEqual([
        200,
        expect.stringMatching(/javascript/),
      ])
    })

    test.skipIf(!installed('node18'))('answers the stdio bin on Node 18', async () => {
      const { address, token } = await server.identity()
      await using agent = await connectStdio(server.url, token, [
        programPath('node18'),
        bin('openagentemail-mcp'),
      ])
      await server.deliver(address, MAIL)
      expect(await agent.call('mail_wait_for', { address })).toMatchObject({ otp: { codes: ['407119'] } })
    })
  })

  test('a strictly typed program embeds core', async () => {
    cpSync(new URL('embedding-program.ts', import.meta.url), join(project, 'program.ts'))
    writeFileSync(join(project, 'mail.eml'), rawMail(MAIL))
    await run(project, bin('tsc'), [...STRICT, 'program.ts'])
    expect(JSON.parse(await run(project, process.execPath, ['program.js']))).toEqual({
      codes: ['407119'],
      text: expect.stringContaining('Total 42 EUR'),
    })
  })

  test.each([
    [folders.server, /\nical\.js [\d.]+\nLicence: MPL-2\.0\n.*Mozilla Public License/s],
    [`${folders.server}/ui`, /preact.*Permission is hereby granted/s],
    [folders.stdio, /\nvalibot [\d.]+\nLicence: MIT\n.*Permission is hereby granted/s],
    [folders.core, /\nmailauth [\d.]+\nLicence: MIT/],
  ])('%s has the notices of what it bundles', (folder, notice) => {
    expect(read(project, 'node_modules', folder, 'THIRD-PARTY-NOTICES.txt')).toMatch(notice)
  })
}

describe('from tarballs', () => {
  const project = useFolder()
  const tarballs = useFolder()
  const tarballOf = (name) => join(tarballs, `${name.replace('/', '-')}.tgz`)
  beforeAll(async () => {
    for (const { name, path } of published) await run(path, 'pnpm', ['pack', '--out', tarballOf(name)])
    await install(
      project,
      published.map(({ name }) => tarballOf(name)),
    )
  })

  test.each(published)('$name is whole', async ({ name, path }) => {
    const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer
    expect((await publint({ pack: { tarball }, level: 'warning' })).messages).toEqual([])

    const folder = join(project, 'node_modules', name)
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['LICENSE', 'README.md']))
    for (const [subpath, { types }] of Object.entries(
      JSON.parse(read(folder, 'package.json')).exports ?? {},
    )) {
      expect(types).toMatch(/\.d\.ts$/)
      await run(project, process.execPath, [
        '--input-type=module',
        '-e',
        `import '${name}${subpath.slice(1)}'`,
      ])
    }

    const changesets = readdirSync(join(ROOT, '.changeset')).map((file) => read(ROOT, '.changeset', file))
    const isAnnounced = changesets.some((text) => new RegExp(`^['"]${name}['"]:`, 'm').test(text))
    expect(isAnnounced || existsSync(join(path, 'CHANGELOG.md')), 'has a changeset or a release').toBe(true)
  })

  test('the types of every library compile in a strict program', async () => {
    const entries = published.flatMap(({ name }) =>
      Object.keys(JSON.parse(read(project, 'node_modules', name, 'package.json')).exports ?? {}).map(
        (subpath) =>
          `export type * as ${`${name}${subpath}`.replace(/\W/g, '_')} from '${name}${subpath.slice(1)}'`,
      ),
    )
    expect(entries.length).toBeGreaterThan(10)
    writeFileSync(join(project, 'all.ts'), entries.join('\n'))
    await run(project, join(project, 'node_modules/.bin/tsc'), [...STRICT, '--noEmit', 'all.ts'])
  })

  testMainJob(project, {
    server: 'openagentemail/dist',
    stdio: '@openagentemail/mcp/bin',
    core: '@openagentemail/core/dist',
  })
})

describe('from a git URL', () => {
  const project = useFolder()
  const repository = useFolder()
  beforeAll(async () => {
    // The files as they are now, committed or not.
    const git = (...args) => run(ROOT, 'git', [`--git-dir=${repository}`, ...args])
    const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.test']
    await git('init', '--bare')
    await git(`--work-tree=${ROOT}`, 'add', '--all')
    await git(`--work-tree=${ROOT}`, ...author, 'commit', '--no-gpg-sign', '--message=Snapshot')
    await install(project, [`@openagentemail/core@git+${pathToFileURL(repository)}`])
  })

  testMainJob(project, {
    server: '@openagentemail/core/apps/api/dist',
    stdio: '@openagentemail/core/packages/mcp/bin',
    core: '@openagentemail/core/packages/core/standalone',
  })
})
