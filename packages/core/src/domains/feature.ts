import { type Check, type domainOperations, toReport } from '@openagentemail/tool-schema'
import type { CatchAll } from '../catch-all/feature.ts'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import { check, pass, skip } from './check.ts'
import { checkDns } from './check-dns.ts'
import { checkListener, type ListenerFacts } from './check-listener.ts'
import { checkCatchAll, checkRelay } from './check-logins.ts'
import { knownProbes } from './probes.ts'
import { recordsFor } from './records.ts'
import { checkRoundTrip, ROUND_TRIP, routeFor } from './round-trip.ts'

/** What an SMTP listener and the doctor need of each other. */
export interface Doctor {
  examine(listener: ListenerFacts): void
  /** Whether a round trip's mail is expected at this address. */
  expects(address: string): Promise<boolean>
}

export interface Domains extends Feature<typeof domainOperations> {
  doctor: Doctor
}

function checkDatabase({ db }: Context): Promise<Check> {
  return check('Database', 'Check DATABASE_URL, and that the database runs and has free space.', async () => {
    const [row] = await db.query<{ version: string }>(`select current_setting('server_version') as version`)
    return pass(`${db.shared ? '' : 'Embedded '}PostgreSQL ${row?.version} answers.`)
  })
}

export function createDomains(context: Context, _services: Services, catchAll: CatchAll): Domains {
  const { db, domains, settings } = context
  let listener: ListenerFacts | undefined

  return {
    doctor: {
      examine(facts) {
        listener = facts
      },
      expects: async (address) => (await knownProbes(db, [address])).length > 0,
    },
    handlers: {
      getDnsRecords: async () => ({
        records: (await Promise.all(domains.map((domain) => recordsFor(context, domain)))).flat(),
      }),
      async runDoctor({ viaRelay, timeoutSec }) {
        const database = await checkDatabase(context)
        const isUp = database.status === 'pass'
        const [dns, source, relay] = await Promise.all([
          Promise.all(isUp ? domains.map((domain) => checkDns(context, domain)) : []),
          settings.IMAP_USER ? checkCatchAll(context, catchAll) : checkListener(context, listener),
          checkRelay(context),
        ])
        const canTry =
          isUp && (!settings.IMAP_USER || [source, relay].flat().every(({ status }) => status !== 'fail'))
        const route = routeFor(context, listener, viaRelay && relay.status !== 'fail')
        const roundTrip = canTry
          ? await checkRoundTrip(context, route, timeoutSec)
          : { name: ROUND_TRIP, ...skip('Mend the failures above first.') }
        return toReport([database, dns.flat(), source, relay, roundTrip].flat())
      },
    },
  }
}
