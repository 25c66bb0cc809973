import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { beforeAll, describe, expect, test } from 'vitest'
import { EXPECTED_FAILURES } from './conformance-exceptions.ts'
import { runConformance } from './conformance-run.ts'

// We also serve 2024-11-05, which the suite does not know. For 2025-03-26 it has one scenario, on sessions.
const MUST_RUN = {
  '2025-03-26': ['server-session-lifecycle'],
  '2025-06-18': ['server-initialize', 'ping', 'tools-list'],
  '2025-11-25': ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'],
  '2026-07-28': ['server-stateless', 'tools-list', 'caching', 'http-header-validation'],
}

const entries = Object.values(EXPECTED_FAILURES).flat()
const hasFailed = ({ status }) => status === 'FAILURE' || status === 'WARNING'
const excuses = (entry, { scenario, id }) =>
  entry === `${scenario}:${id}` || (entry === scenario && id !== 'wire-schema-valid')

describe('the MCP conformance suite', () => {
  const checks = {}
  beforeAll(async () => {
    await using server = await startServer()
    for (const revision of Object.keys(MUST_RUN))
      checks[revision] = await runConformance({ url: server.url, token: ADMIN_KEY, revision })
  })

  test.each(Object.entries(MUST_RUN))('passes for %s', (revision, scenarios) => {
    expect(checks[revision].map(({ scenario }) => scenario)).toEqual(expect.arrayContaining(scenarios))
    const failures = checks[revision].filter(hasFailed)
    expect(failures.filter((check) => !entries.some((entry) => excuses(entry, check)))).toEqual([])
  })

  test('has no expected failure that passes', () => {
    const failures = Object.values(checks).flat().filter(hasFailed)
    expect(entries.filter((entry) => !failures.some((check) => excuses(entry, check)))).toEqual([])
  })
})
