import { Readable } from 'node:stream'
import type { Core } from '@openagentemail/core'
import { createRunner } from '@openagentemail/policy'
import { createBackup, type StreamedFile } from '@openagentemail/tool-schema'
import { backupFiles } from '../backup-files.ts'
import type { ServerSettings } from '../settings.ts'
import { requireCaller } from './caller.ts'
import type { App, HttpDeps } from './context.ts'
import { streamedDownload } from './streamed-download.ts'

// By default it would queue thousands of chunks for a slow reader.
const ONE_AHEAD = { strategy: { highWaterMark: 1 } }

export function mountBackup(app: App, core: Core, settings: ServerSettings, deps: HttpDeps): void {
  const run = createRunner<[typeof createBackup]>(
    {
      createBackup: async () => ({
        filename: 'openagentemail.backup',
        contentType: 'application/gzip',
        content: Readable.toWeb(
          await core.backup(backupFiles(settings, deps.accounts.settings)),
          ONE_AHEAD,
        ) as never,
      }),
    },
    { limiter: core.limit, audit: core.audit },
  )

  app.post(createBackup.route.path, async (c) => {
    // By key alone: the archive holds the admin key, which outlasts any session.
    const caller = await requireCaller(c, deps, [])
    const archive = await run(caller, createBackup, {}, { via: 'rest', ip: deps.clientIp(c) })
    return streamedDownload(c, archive as StreamedFile, deps.log)
  })
}
