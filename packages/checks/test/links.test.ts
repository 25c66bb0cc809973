import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, run } from './commands.ts'

const pages = (await run(ROOT, 'git', ['ls-files', '*.md'])).trim().split('\n')
const proseOf = (file) => readFileSync(file, 'utf8').replace(/^ *```.*?^ *```/gms, '')

/** As GitHub names them. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

function relativeLinksOf(page) {
  const prose = proseOf(join(ROOT, page)).replace(/`[^`\n]*`/g, '')
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)/g)].map(([, link]) => link)
}

function leadsSomewhere(page, link) {
  const [path, anchor] = decodeURI(link).split('#')
  const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page)
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
}

test('every relative link leads to a file, and to its heading', () => {
  const broken = pages
    .filter((page) => existsSync(join(ROOT, page)))
    .flatMap((page) =>
      relativeLinksOf(page)
        .filter((link) => !leadsSomewhere(page, link))
        .map((link) => `${page}: ${link}`),
    )
  expect(broken).toEqual([])
})

test('the README links to every page of the manual', () => {
  const manual = pages.filter((page) => page.startsWith('docs/'))
  expect(relativeLinksOf('README.md')).toEqual(expect.arrayContaining(manual))
})
