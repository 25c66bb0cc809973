import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installed } from '@openagentemail/testkit/peers/installed'
import { SERVER_BIN } from '@openagentemail/testkit/program'
import { describe, expect, test } from 'vitest'
import { FIXTURES, readBaseline, writeBaseline } from '../src/recordings/baseline.ts'
import { scratchFolder, startServer } from '../src/server.ts'
import { marked, run } from './run.ts'

const record = (server, folder) =>
  run('record', ['next', '--url', server.url, '--baselines', join(folder.path, 'baselines')], {
    AUTH_TOKEN: server.token,
  })

describe.skipIf(!installed('dovecot', 'radicale'))('recording from a running server', () => {
  test('gives a baseline that the gate holds later releases to', async () => {
    await using folder = await scratchFolder()
    await using server = await startServer([SERVER_BIN], folder.path, {})
    expect(await record(server, folder)).toMatchObject({ status: 0, stderr: '' })
    expect(existsSync(join(folder.path, 'accounts.json'))).toBe(false)
    expect((await record(server, folder)).stderr).toContain('exists')

    const baselines = join(folder.path, 'baselines')
    const next = readBaseline(join(baselines, 'next'))
    expect(next.toolsList.tools.map(({ name }) => name)).toContain('get_thread')
    next.toolsList.tools.push({ name: 'since_removed', inputSchema: {} })
    writeBaseline(join(baselines, 'richer'), { ...next, scenario: { ...next.scenario, steps: [] } })

    const { lines } = await run('gate', ['--baselines', baselines])
    expect(marked(lines, 'ok      next > 2026-07-28 > step')).toHaveLength(89)
    expect(marked(lines, 'FAIL')).toEqual([
      'richer > 2025-11-25 > schema since_removed',
      'richer > 2026-07-28 > schema since_removed',
    ])
  })

  test.each([
    ['has accounts', 'accounts.full.json'],
    ['has an empty accounts file', 'accounts.empty.json'],
  ])('leaves alone a server that %s', async (_, name) => {
    await using folder = await scratchFolder()
    const [golden, file] = [join(FIXTURES, 'upstream-v0.2.1', name), join(folder.path, 'accounts.json')]
    copyFileSync(golden, file)
    await using server = await startServer([SERVER_BIN], folder.path, {})
    expect(await record(server, folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('does not exist yet'),
    })
    expect(readFileSync(file)).toEqual(readFileSync(golden))
  })
})
