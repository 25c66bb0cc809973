// Behind the npm scripts, so that a fresh clone needs nothing but Node and npm. It has no dependencies.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`OpenAgentEmail needs Node 26 or later. This is Node ${process.versions.node}.`)
  process.exit(1)
}

const root = fileURLToPath(new URL('..', import.meta.url))
const inRoot = (...parts) => path.join(root, ...parts)
const [task, ...rest] = process.argv.slice(2)
const isBuilt = () => fs.existsSync(inRoot('apps', 'api', 'dist'))

const { npm_command: npmCommand, npm_config_user_agent: userAgent } = process.env
// The install below would start this again.
if (task === 'prepare' && userAgent?.startsWith('pnpm/')) process.exit()
// `npx openagentemail` in a clone prepares it too, in silence, and needs only the server.
const isForNpx = task === 'prepare' && npmCommand === 'exec'
if (isForNpx && isBuilt()) process.exit()

const env = {
  ...process.env,
  // During `npm install --global`, these would make our own install a global one.
  npm_config_global: undefined,
  npm_config_prefix: undefined,
  PATH: [inRoot('node_modules', '.bin'), process.env.PATH].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
}

/** A `quiet` step prints only if it fails, and never on standard output. */
function run(command, args, { quiet = false, reportsItself = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    shell: process.platform === 'win32',
    maxBuffer: 2 ** 26,
  })
  if (status === 0) return
  if (error) console.error(error.message)
  else if (!reportsItself) console.error(quiet ? `${stdout}${stderr}` : `${command} failed.`)
  process.exit(status ?? 1)
}

function install() {
  const stampFile = inRoot('node_modules', '.installed')
  const stamp = createHash('sha256')
    .update(fs.readFileSync(inRoot('pnpm-lock.yaml')))
    .digest('hex')
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === stamp) return
  console.error('Installing dependencies…')
  const { packageManager } = JSON.parse(fs.readFileSync(inRoot('package.json'), 'utf8'))
  run(
    'npx',
    [
      '-y',
      packageManager,
      'install',
      '--frozen-lockfile',
      '--prod=false',
      '--config.confirmModulesPurge=false',
    ],
    {
      quiet: true,
    },
  )
  fs.writeFileSync(stampFile, stamp)
}

function buildServer() {
  if (!isBuilt()) console.error('Building…')
  run('turbo', ['run', 'build', '--filter=openagentemail', '--concurrency=2'], { quiet: true })
}

function build(...options) {
  run('turbo', ['run', 'build', '--concurrency=2', '--output-logs=errors-only', ...options])
}

function check(file) {
  run('vitest', ['run', '--root=packages/checks', `test/${file}.check.ts`, '--mode=check', ...rest])
}

const tasks = {
  async start() {
    buildServer()
    // In this process, so that signals reach the server.
    const server = inRoot('apps', 'api', 'dist', 'index.js')
    process.argv = [process.execPath, server, ...rest]
    await import(pathToFileURL(server).href)
  },
  build: () => build(...rest),
  // npm runs this when it installs from a git URL.
  prepare() {
    buildServer()
    if (!isForNpx) run('pnpm', ['--filter=@openagentemail/core', 'run', 'bundle'], { quiet: true })
  },
  // Without --continue, so that a failure is the last thing printed.
  test: () => run('turbo', ['run', 'test', '--concurrency=1', ...rest]),
  'test:compat'() {
    buildServer()
    run('node', ['compat/src/gate.ts', ...rest], { reportsItself: true })
  },
  'test:install'() {
    build()
    check('install')
  },
  'test:conformance'() {
    buildServer()
    check('conformance')
  },
  'release:version'() {
    run('changeset', ['version'])
    run('node', ['scripts/release.mjs', 'version'])
    run('biome', ['format', '--write'])
  },
  'release:publish'() {
    run('node', ['scripts/release.mjs', 'repository'])
    build()
    run('changeset', ['publish'])
  },
  'compat:baseline': () => run('node', ['compat/src/record.ts', ...rest], { reportsItself: true }),
  lint: () => run('biome', ['ci', '--error-on-warnings']),
  typecheck: () => run('turbo', ['run', 'typecheck', '--concurrency=2', '--output-logs=errors-only']),
  docs: () => run('vitest', ['run', '--root=apps/api', 'test/reference.test.ts', '--update']),
  fixture() {
    buildServer()
    run('vitest', ['run', '--root=apps/api', 'test/stored-data.test.ts', '--mode=keep'])
  },
  faults() {
    buildServer()
    run('node', ['packages/testkit/src/faults/main.ts', ...rest], { reportsItself: true })
  },
  bench() {
    buildServer()
    run('node', ['packages/testkit/src/bench/main.ts', ...rest], { reportsItself: true })
  },
}

install()
await tasks[task]()
