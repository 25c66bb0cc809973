import { ApiError, type ImportSummary, type importOperations, SetupError } from '@openagentemail/tool-schema'
import { sql } from 'drizzle-orm'
import type { CatchAll } from '../catch-all/feature.ts'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import type { Webhooks } from '../webhooks/feature.ts'
import { FILES, Folder } from './folder.ts'
import { delegationsFile, identitiesFile, oauthFile, webhooksFile } from './formats.ts'
import { importDelegations, importOAuth } from './grants.ts'
import { importIdentities } from './identities.ts'
import { importAuditLog, importSendLog, stageMissingText } from './logs.ts'
import { IMPORT_TOPIC, record, recorded } from './records.ts'
import { importState } from './tables.ts'
import { logSummary, Tally } from './tally.ts'
import { importWebhooks } from './webhooks.ts'

// The mail server's clock, which dates the old mail, may run ahead of ours.
const CLOCK_SKEW_MS = 5 * 60_000
const NTFY_FILE = 'ntfy/notifications.json'

export interface Import extends Feature<typeof importOperations> {
  /** Imports DATA_DIR if it is a folder of 0.x, on the first start that finds it so. */
  atFirstStart(): Promise<void>
}

export function createImport(
  context: Context,
  services: Services,
  { catchAll, webhooks }: { catchAll: CatchAll; webhooks: Webhooks },
): Import {
  const { db, log, now, settings } = context

  async function askForMail(tally: Tally): Promise<void> {
    await db.orm
      .insert(importState)
      .values({ id: 1, round: 1, mailUntil: new Date(now().getTime() + CLOCK_SKEW_MS) })
      .onConflictDoUpdate({
        target: importState.id,
        set: { round: sql`${importState.round} + 1`, tasks: null },
      })
    await db.publish(IMPORT_TOPIC)
    if (settings.IMAP_USER) return
    tally.leaveOut('mail and tasks', 'They are in the catch-all mailbox. They come once IMAP_USER names it.')
  }

  async function importFolder(folder: Folder): Promise<ImportSummary> {
    const identities = await folder.json('identities.json', identitiesFile)
    const oauth = await folder.json('oauth.json', oauthFile)
    const delegations = await folder.json('delegations.json', delegationsFile)
    const hooks = await folder.json('webhooks.json', webhooksFile)
    const missingText = await stageMissingText(services)
    return db.transaction(async () => {
      await db.lock(IMPORT_TOPIC)
      const tally = new Tally()
      await importIdentities(context, identities ?? [], tally)
      if (oauth) await importOAuth(context, oauth, tally)
      if (delegations) await importDelegations(context, delegations.grants, tally)
      if (hooks) await importWebhooks(context, webhooks, hooks.webhooks, tally)
      await services.contents.commit(missingText)
      await importSendLog(context, folder, missingText.contentId, tally)
      await services.contents.release([missingText.contentId])
      await importAuditLog(context, folder, tally)
      if (folder.has(NTFY_FILE))
        tally.leaveOut(NTFY_FILE, 'Topics have new names. Subscribe each phone again.')
      await askForMail(tally)
      return tally.summary
    })
  }

  return {
    async atFirstStart() {
      const folder = new Folder(settings.DATA_DIR)
      // By this file alone: a log's name may be one that the owner has given to AUDIT_LOG.
      if (!folder.has('identities.json')) return
      const summary = await db
        .transaction(async () => {
          await db.lock(IMPORT_TOPIC)
          if ((await recorded(db, 'start', ['DATA_DIR'])).size > 0) return undefined
          await record(db, 'start', [{ name: 'DATA_DIR' }])
          return importFolder(folder)
        })
        .catch((error: unknown) => {
          throw error instanceof ApiError ? new SetupError(error.message) : error
        })
      if (summary) logSummary(log, summary, `Imported the 0.x data in ${folder.path}.`)
    },
    handlers: {
      async importDataFolder(input) {
        const folder = new Folder(input.folder)
        if (folder.holdsData) return importFolder(folder)
        throw new ApiError(
          'invalid_request',
          `${folder.path} is no data folder of 0.x: the server finds none of ${FILES.join(', ')} there.`,
        )
      },
      async getImportProgress() {
        const [state] = await db.orm.select().from(importState)
        if (!state) return { state: 'none' }
        if (state.tasks) return { state: 'done', summary: state.tasks }
        const mailbox = await catchAll.status()
        if (!mailbox) return { state: 'no-mailbox' }
        return mailbox.state === 'failing'
          ? { state: 'failing', reason: mailbox.reason }
          : { state: 'reading' }
      },
    },
  }
}
