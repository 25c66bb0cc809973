export const MIB: number = 2 ** 20

export interface Plan {
  seed: number
  short: boolean
  /** Inputs for each parser. */
  fuzzCases: number
}

/** One row of the report. It passes if there are no problems. */
export interface Finding {
  name: string
  figures: string
  problems: string[]
}

export type Part = (plan: Plan) => Promise<Finding[]>

/** A check that breaks down is a failed row, and the others still run. */
export async function finding(name: string, check: () => Promise<Omit<Finding, 'name'>>): Promise<Finding> {
  const found = await check().catch((error: Error) => ({
    figures: '',
    problems: [error.stack ?? String(error)],
  }))
  console.error(`${found.problems.length > 0 ? 'FAILED' : 'ok'}  ${name}: ${found.figures}`)
  for (const problem of found.problems.slice(0, 30)) console.error(`    ${problem}`)
  return { name, ...found }
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MIB)} MB`
}
