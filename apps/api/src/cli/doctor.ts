import { readCoreSettings } from '@openagentemail/core/settings'
import { ApiError, type Check, type SettingValues, toReport } from '@openagentemail/tool-schema'
import { localUrl } from '../listen.ts'
import { readServerSettings } from '../settings.ts'
import { readCertificate } from '../smtp/certificate.ts'
import { commandName } from './command-name.ts'
import { withServer } from './with-server.ts'

function checkSettings(env: SettingValues): Check {
  const name = 'Settings'
  try {
    readCertificate(readServerSettings(env))
    readCoreSettings(env)
    return { name, status: 'pass', detail: 'All are valid.' }
  } catch (error) {
    const remedy = 'Correct that in the environment or the .env file, and run this again.'
    return { name, status: 'fail', detail: (error as Error).message, remedy }
  }
}

/** Why the server's own checks could not be had. */
function obstacle(error: Error): Check {
  const failure = { status: 'fail', detail: error.message } as const
  if ((error instanceof ApiError && error.code === 'unavailable') || error.message.includes('DATABASE_URL')) {
    return {
      name: 'Database',
      ...failure,
      remedy: 'Start PostgreSQL or correct DATABASE_URL, and run this again.',
    }
  }
  const remedy = 'Run this with the server’s own settings: the same PORT, and API_KEYS or DATA_DIR.'
  return { name: 'Server', ...failure, remedy }
}

function checkServer(env: SettingValues): Promise<Check[]> {
  return withServer(env, async ({ admin, settings, temporary }): Promise<Check[]> => {
    const url = localUrl({ host: settings.HOST, port: settings.PORT })
    if (!temporary) {
      const { checks } = await admin.runDoctor({})
      return [{ name: 'Server', status: 'pass', detail: `It answers at ${url}.` }, ...checks]
    }
    // The stand-in listens on a spare port, which no MX record leads to, and which says nothing of the real one.
    const { checks } = await admin.runDoctor({ viaRelay: Boolean(settings.IMAP_USER) })
    const detail = `None is running at ${url}. The checks below used a temporary one.`
    return [
      { name: 'Server', status: 'fail', detail, remedy: `Start it: ${commandName(env)} serve` },
      ...checks.filter(({ name }) => !name.startsWith('SMTP listener')),
    ]
  }).catch((error: Error) => [obstacle(error)])
}

function format({ name, status, detail, remedy }: Check): string {
  const lines = [`${name}: ${detail}`, ...(remedy ? [`To mend: ${remedy}`] : [])].join('\n')
  return (status === 'fail' ? 'FAIL' : status).padEnd(6) + lines.replaceAll('\n', '\n      ')
}

export async function doctor(env: SettingValues, { json }: { json?: boolean }): Promise<void> {
  const checks = [checkSettings(env)]
  if (toReport(checks).ok) checks.push(...(await checkServer(env)))

  const report = toReport(checks)
  const failed = checks.filter(({ status }) => status === 'fail').length
  const summary = report.ok ? 'No check failed.' : `${failed} of ${checks.length} checks failed.`
  console.log(json ? JSON.stringify(report, null, 2) : [...checks.map(format), '', summary].join('\n'))
  process.exitCode = report.ok ? 0 : 1
}
