import { accountsPage } from './accounts/accounts.tsx'
import { approvalsPage } from './approvals/approvals.tsx'
import { auditPage } from './audit/audit.tsx'
import { consentPage } from './consent/consent.tsx'
import { domainPage } from './domain/domain.tsx'
import { grantsPage } from './grants/grants.tsx'
import { identitiesPage } from './identities/identities.tsx'
import { inboxPage } from './inbox/inbox.tsx'
import { notificationsPage } from './notifications/notifications.tsx'
import { overviewPage } from './overview/overview.tsx'
import type { Page } from './page.ts'
import { sentPage } from './sent/sent.tsx'
import { tasksPage } from './tasks/tasks.tsx'
import { webhooksPage } from './webhooks/webhooks.tsx'

/** In the menu's order. */
export const pages: Page[] = [
  inboxPage,
  sentPage,
  approvalsPage,
  tasksPage,
  notificationsPage,
  overviewPage,
  identitiesPage,
  accountsPage,
  webhooksPage,
  grantsPage,
  domainPage,
  auditPage,
  consentPage,
]
