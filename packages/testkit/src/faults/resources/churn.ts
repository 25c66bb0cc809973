import fs from 'node:fs'
import path from 'node:path'
import { rawMail } from '../../mail.ts'
import { startServer } from '../../server.ts'
import { NO_RATE_LIMITS } from '../load/stage.ts'
import { finding, MIB, megabytes, type Part } from '../part.ts'
import { seeded } from '../random.ts'

const LIVE_BYTES = 100 * MIB
const MOST_TIMES_LIVE = 3
const MEASURE_EVERY_MAILS = 50

function bytesIn(folder: string): number {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .reduce(
      (sum, file) => sum + (fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.size ?? 0),
      0,
    )
}

/** Keeps the same amount of mail while new mail pushes out a random choice of the old. */
export const churn: Part = async ({ seed, short }) => [
  await finding('Churn, embedded', async () => {
    await using server = await startServer({ env: NO_RATE_LIMITS })
    const { address, client } = await server.identity()
    const random = seeded(seed, 'churn')
    const kept: Array<{ id: string; bytes: number }> = []
    let [live, written, mails, peak] = [0, 0, 0, 0]
    while (written < LIVE_BYTES * (short ? 3 : 10)) {
      // Random bytes, so that compression does not flatter the result.
      const content = random.bytes(random.below(4) === 0 ? random.below(1_200_000) : random.below(20_000))
      const raw = rawMail({ attachment: { filename: 'a.bin', content } })
      await server.deliver(address, raw)
      kept.push({ id: (await client.waitForMessage({ address })).id, bytes: raw.length })
      live += raw.length
      written += raw.length
      while (live > LIVE_BYTES) {
        for (const { id, bytes } of kept.splice(random.below(kept.length), 1)) {
          await client.deleteMessage({ address, id })
          live -= bytes
        }
      }
      if (++mails % MEASURE_EVERY_MAILS === 0)
        peak = Math.max(peak, bytesIn(server.storage.settings.DATA_DIR))
    }
    const times = peak / LIVE_BYTES
    return {
      figures: `${megabytes(written)} written, ${megabytes(LIVE_BYTES)} kept, folder at most ${megabytes(peak)} (${times.toFixed(1)} times)`,
      problems: times > MOST_TIMES_LIVE ? [`The folder passed ${MOST_TIMES_LIVE} times its live data`] : [],
    }
  }),
]
