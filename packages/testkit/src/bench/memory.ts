import { readdirSync, readFileSync } from 'node:fs'

/** The most that a process has ever held in memory, or what it holds now. */
export type Gauge = 'VmHWM' | 'VmRSS'

function statusOf(pid: number): Record<string, string> {
  try {
    const lines = readFileSync(`/proc/${pid}/status`, 'utf8').split('\n')
    return Object.fromEntries(lines.map((line) => line.split(/:\s+/)))
  } catch {
    // It has ended since it was listed.
    return {}
  }
}

function processTree(root: number): number[] {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger)
  const parents = new Map(pids.map((pid) => [pid, Number(statusOf(pid).PPid)]))
  const tree = [root]
  for (const parent of tree) tree.push(...pids.filter((pid) => parents.get(pid) === parent))
  return tree
}

/** Summed over the process and its descendants. Only Linux tells. */
export function megabytes(gauge: Gauge, findRoot: () => number | undefined): number | undefined {
  const root = process.platform === 'linux' && findRoot()
  if (!root) return undefined
  const kibibytes = processTree(root).map((pid) => Number.parseInt(statusOf(pid)[gauge] ?? '0', 10))
  return (kibibytes.reduce((sum, size) => sum + size) * 1024) / 1e6
}

export function descendantNamed(name: string): number | undefined {
  return processTree(process.pid).find((pid) => statusOf(pid).Name === name)
}
