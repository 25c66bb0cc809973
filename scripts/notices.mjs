import fs from 'node:fs'
import path from 'node:path'
import license from 'rollup-plugin-license'

const INTRODUCTION =
  'These packages are bundled here, each under its own licence. The source code of each is in the npm\n' +
  'package of that name and version, and in its repository.'

/** Packages that ship with others already bundled in, and without their notices. */
const CARRIED_BY = {
  unpdf: ['pdfjs-dist'],
  '@modelcontextprotocol/server': [
    'ajv',
    'ajv-formats',
    'content-type',
    'fast-deep-equal',
    'fast-uri',
    'json-schema-traverse',
  ],
}

function carried(carrier, name) {
  const folder = new URL(`../node_modules/.pnpm/node_modules/${name}/`, import.meta.url)
  const read = (file) => fs.readFileSync(new URL(file, folder), 'utf8')
  const { license, repository } = JSON.parse(read('package.json'))
  return { name, version: `in ${carrier}`, license, repository, licenseText: read('LICENSE') }
}

function notice({ name, version, license, repository, author, licenseText, noticeText }) {
  const facts = [
    `${name} ${version}`,
    `Licence: ${license}`,
    author && `Author: ${author.name}`,
    repository && `Repository: ${repository.url ?? repository}`,
  ]
  return [facts.filter(Boolean).join('\n'), licenseText, noticeText].filter(Boolean).join('\n\n').trim()
}

function template(bundled) {
  const notices = bundled
    .filter(({ name }) => !/^@?openagentemail\b/.test(name))
    .flatMap((own) => [own, ...(CARRIED_BY[own.name] ?? []).map((name) => carried(own.name, name))])
    .map(notice)
  return `${[INTRODUCTION, ...notices.sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}

/** A bundler plugin that writes the licences of whatever ends up in the bundle into its folder. */
export function thirdPartyNotices(folder) {
  const file = path.resolve(folder, 'THIRD-PARTY-NOTICES.txt')
  return license({ thirdParty: { multipleVersions: true, output: { file, template } } })
}
