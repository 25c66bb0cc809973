import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Client } from '@openagentemail/client'
import type { ImportProgress, ImportRemark, ImportSummary, SettingValues } from '@openagentemail/tool-schema'
import { withServer } from './with-server.ts'

const POLL_MS = 500

function remarkLine(label: string, { reason, count, examples }: ImportRemark): string {
  const more = count > examples.length ? ` and ${count - examples.length} more` : ''
  return `${label}: ${examples.join(', ')}${more}\n  ${reason}`
}

function print({ counts, leftOut, warnings }: ImportSummary): void {
  for (const { kind, imported, earlier } of counts)
    console.log(`${kind}: ${imported} imported${earlier > 0 ? `, ${earlier} imported earlier` : ''}`)
  for (const remark of leftOut) console.log(remarkLine('Left out', remark))
  for (const remark of warnings) console.log(remarkLine('Check', remark))
}

async function untilRead(admin: Client): Promise<ImportProgress> {
  for (let polls = 0; ; polls++) {
    const progress = await admin.getImportProgress({})
    if (progress.state !== 'reading') return progress
    if (polls === 0) console.error('Reading the catch-all mailbox. After Ctrl-C, the server goes on with it.')
    await sleep(POLL_MS)
  }
}

export function importFolder(env: SettingValues, folder: string): Promise<void> {
  return withServer(env, async ({ admin }) => {
    print(await admin.importDataFolder({ folder: path.resolve(String(folder)) }))
    const { state, reason, summary } = await untilRead(admin)
    if (summary) print(summary)
    if (state !== 'failing') return
    console.error(
      `The folder is imported, but the catch-all mailbox cannot be read (${reason}). Mail and tasks follow once it can: run doctor.`,
    )
    process.exitCode = 1
  })
}
