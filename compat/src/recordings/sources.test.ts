import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../server.ts'
import { buildRef } from './sources.ts'

test('a ref is built as it was committed, in a worktree that is removed afterwards', async () => {
  await using repository = await scratchFolder()
  const git = (...args) =>
    execFileSync('git', args, { cwd: repository.path, encoding: 'utf8', stdio: 'pipe' })
  const file = (name) => join(repository.path, name)
  const scripts = { build: `cp version "${file('built')}" && echo` }
  writeFileSync(file('package.json'), JSON.stringify({ scripts }))
  writeFileSync(file('version'), 'committed')
  git('init')
  git('add', '.')
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.test', 'commit', '--no-gpg-sign', '-m', 'Start')
  writeFileSync(file('version'), 'edited')

  const source = await buildRef('HEAD', repository.path)
  await source[Symbol.asyncDispose]()
  expect(readFileSync(file('built'), 'utf8')).toBe('committed')
  expect(source.description).toContain(git('rev-parse', 'HEAD').trim())
  expect(git('worktree', 'list').trim().split('\n')).toHaveLength(1)
  await expect(buildRef('v9', repository.path)).rejects.toThrow('v9 is no commit')
})
