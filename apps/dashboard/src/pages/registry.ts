import { auditPage } from './audit/audit.tsx'
import { consentPage } from './consent/consent.tsx'
import { grantsPage } from './grants/grants.tsx'
import { identitiesPage } from './identities/identities.tsx'
import { inboxPage } from './inbox/inbox.tsx'
import { overviewPage } from './overview/overview.tsx'
import type { Page } from './page.ts'
import { sentPage } from './sent/sent.tsx'

/** In the menu's order. */
export const pages: Page[] = [
  inboxPage,
  sentPage,
  identitiesPage,
  grantsPage,
  overviewPage,
  auditPage,
  consentPage,
]
