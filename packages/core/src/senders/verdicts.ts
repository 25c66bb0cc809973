import type { SenderAuth } from '@openagentemail/tool-schema'

export type Verdict = SenderAuth['spf']

const BEST_FIRST: Verdict[] = ['pass', 'temperror', 'fail', 'softfail', 'permerror', 'neutral', 'none']

/** Words outside our set, such as `policy`, neither prove nor disprove. */
export function toVerdict(word: string): Verdict {
  return BEST_FIRST.find((verdict) => verdict === word.toLowerCase()) ?? 'neutral'
}

export function bestVerdict(verdicts: Verdict[]): Verdict {
  return BEST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'none'
}
