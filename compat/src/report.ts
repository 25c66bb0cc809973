/** Fails by throwing, or by returning what is wrong. */
export type Check = () => Promise<string[] | undefined> | Promise<void> | string[]

export interface Report {
  check(name: string, check: Check): Promise<void>
  notRun(name: string, reason: string): void
  /** Runs checks that share a setup. If that breaks, it counts as a failure and the gate goes on. */
  section(name: string, checks: (report: Report) => Promise<void>): Promise<void>
}

/** Prints a line for each check and then the totals. Tells whether all passed. */
export async function runChecks(checks: (report: Report) => Promise<void>): Promise<boolean> {
  const totals = { passed: 0, failed: 0, notRun: 0 }

  function note(name: string, problems: string[]): void {
    totals[problems.length > 0 ? 'failed' : 'passed']++
    console.log(`${problems.length > 0 ? 'FAIL   ' : 'ok     '} ${name}`)
    for (const problem of problems) console.log(problem.trimEnd().replace(/^/gm, ' '.repeat(10)))
  }

  const reportUnder = (prefix: string): Report => ({
    async check(name, check) {
      try {
        note(prefix + name, (await check()) ?? [])
      } catch (error) {
        note(prefix + name, [explain(error)])
      }
    },
    notRun(name, reason) {
      totals.notRun++
      console.log(`not run ${prefix}${name}: ${reason}`)
    },
    section: (name, run) =>
      run(reportUnder(`${prefix}${name} > `)).catch((error) => note(prefix + name, [explain(error)])),
  })

  await checks(reportUnder('')).catch((error) => note('setting up', [explain(error)]))
  console.log(totals.notRun > 0 ? `\n${totals.notRun} not run, for the reasons given above` : '')
  console.log(`${totals.passed} passed, ${totals.failed} failed`)
  return totals.failed === 0
}

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return error.cause ? `${error.message}: ${explain(error.cause)}` : error.message
}
