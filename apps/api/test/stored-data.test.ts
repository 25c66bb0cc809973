// Data that any release stored must open in this one. `npm run fixture` keeps this release's among the others.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { brotliDecompressSync } from 'node:zlib'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { emptyFolder, engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import journal from '../../../packages/core/src/database/migrations/meta/_journal.json'
import { answerOf } from './stored-data/answers.ts'
import { clockAt } from './stored-data/clock-at.ts'
import { recordRelease } from './stored-data/record.ts'

const RELEASES = fileURLToPath(new URL('./stored-data/releases', import.meta.url))
const LATER_MS = 5 * 60_000
const SLOW = { timeout: 300_000 }

const keep = import.meta.env.MODE === 'keep'
const scratch = fs.mkdtempSync(path.join(tmpdir(), 'oae-release-'))
const kept = fs.existsSync(RELEASES) ? fs.readdirSync(RELEASES) : []

beforeAll(async () => {
  await recordRelease(scratch, { quality: keep ? 9 : 1 })
  if (keep)
    fs.cpSync(scratch, path.join(RELEASES, journal.entries.at(-1).tag), {
      recursive: true,
      force: false,
      errorOnExist: true,
    })
}, SLOW.timeout)
afterAll(() => fs.rmSync(scratch, { recursive: true }))

describe.each([['this build', scratch], ...kept.map((name) => [name, path.join(RELEASES, name)])])(
  'what %s stored',
  (_name, folder) => {
    function recorded() {
      const { at, settings, ...rest } = JSON.parse(fs.readFileSync(path.join(folder, 'answers.json'), 'utf8'))
      return { ...rest, env: { ...settings, ...clockAt(Date.parse(at) + LATER_MS) } }
    }

    async function expectWhole(storage) {
      const { env, answers, outbox } = recorded()
      await using relay = await startSmtpPeer()
      await using server = await startServer({
        storage,
        env: { ...env, SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port },
      })
      expect(answers.length).toBeGreaterThan(50)
      // A later release may add fields.
      for (const question of answers)
        expect(await answerOf(server, question), question.path).toMatchObject(question.answer)
      await vi.waitFor(() => expect(relay.accepted.flatMap(({ to }) => to)).toEqual(outbox), 30_000)

      const address = 'qa@agents.test'
      await server.deliver(address, { subject: 'Afterwards' })
      const [newest] = (await server.admin.listMessages({ address })).messages
      expect(newest.subject).toBe('Afterwards')
      expect((await server.admin.listMessages({ address, q: 'afterwards' })).messages).toHaveLength(1)
    }

    test('opens as a data folder', SLOW, async () => {
      await using storage = await emptyFolder()
      const input = brotliDecompressSync(fs.readFileSync(path.join(folder, 'data.tar.br')))
      execFileSync('tar', ['-xf', '-', '-C', storage.settings.DATA_DIR], { input })
      await expectWhole(storage)
    })

    test.for(engines())('restores into $name', SLOW, async (engine) => {
      await using storage = await engine.create()
      const env = { ...storage.settings, ...recorded().env }
      expect(await runCli(env, 'restore', path.join(folder, 'archive.backup'))).toMatchObject({ status: 0 })
      await expectWhole(storage)
    })
  },
)
