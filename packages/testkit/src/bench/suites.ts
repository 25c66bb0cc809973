import type { Program } from '../peers/installed.ts'
import { accounts } from './accounts.ts'
import { backup } from './backup.ts'
import { bigInbox } from './big-inbox.ts'
import { SCENARIO_NAMES } from './black-box.mjs'
import { calendar } from './calendar.ts'
import { catchAll } from './catch-all.ts'
import { coldReads } from './cold-reads.ts'
import { connections } from './connections.ts'
import { features } from './features/features.ts'
import { growth } from './growth.ts'
import { identities } from './identities.ts'
import { importOldData } from './import.ts'
import { largeMail } from './large-mail.ts'
import { search } from './search.ts'
import { standard } from './standard.ts'
import { startUp } from './start-up.ts'
import type { Suite } from './suite.ts'
import { tasks } from './tasks.ts'
import { varied } from './varied.ts'
import { waits } from './waits.ts'

export interface Listing {
  run: Suite
  about: string
  /** What `--only` chooses among, where the suite takes it. */
  only?: string
  needs?: Program[]
}

export const SUITES: Record<string, Listing> = {
  standard: {
    run: standard,
    about: 'the scenarios of the speed targets',
    only: SCENARIO_NAMES.join(', '),
  },
  features: {
    run: features,
    about: 'every feature through REST, HTTP MCP and stdio, small and large',
    only: 'words of case names',
  },
  varied: {
    run: varied,
    about: 'ingest and first read of other charsets, encodings and layouts',
    only: 'words of the kinds of mail',
  },
  'cold-reads': { run: coldReads, about: 'each message read once, at random, after a restart' },
  'big-inbox': { run: bigInbox, about: 'one inbox with 100,000 messages' },
  identities: { run: identities, about: '10,000 identities' },
  waits: { run: waits, about: '10,000 parked waits (needs as many open files)' },
  'large-mail': { run: largeMail, about: 'a 25 MB mail arrives while others are read' },
  connections: { run: connections, about: 'a new SMTP connection for each mail' },
  'start-up': { run: startUp, about: 'first and later starts of the server, and the stdio bin' },
  search: { run: search, about: 'searches among 100,000 messages', only: 'words of case names' },
  tasks: { run: tasks, about: '10,000 tasks, beside as much mail' },
  accounts: { run: accounts, about: 'a connected account with 10,000 messages', needs: ['dovecot'] },
  calendar: { run: calendar, about: 'a calendar with 200 events', needs: ['radicale'] },
  'catch-all': { run: catchAll, about: 'mail through a catch-all mailbox', needs: ['dovecot', 'postfix'] },
  backup: { run: backup, about: 'backup, export and restore of 10,000 mails of 20 KB' },
  import: { run: importOldData, about: 'a 0.x folder with 1,000 and with 10,000 identities' },
  growth: {
    run: growth,
    about: '10,000 against 100,000 messages (long, and takes gigabytes of disk)',
    only: 'the standard scenarios, big-inbox',
  },
}
