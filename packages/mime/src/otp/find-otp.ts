import { visibleText } from '../text/visible-text.ts'
import type { Otp } from '../types.ts'
import type { VisibleBody } from '../visible.ts'
import { codeCandidates } from './code-candidates.ts'
import { readHeading } from './heading.ts'
import { toPage } from './page.ts'
import { scoreCode } from './score-code.ts'
import { linkCandidates, scoreLink } from './score-link.ts'

export interface OtpSource {
  subject: string
  /** Display text, such as `Name <a@b.example>`. */
  from: string
  /** The visible HTML body first if there is one, then the plain one. */
  bodies: VisibleBody[]
}

type Scored = [value: string, score: number]

/** Of a body with more candidates than twice this, the first and last this many are weighed. */
const CANDIDATES_AT_EACH_END = 500
const MAX_RESULTS = 5
/** A runner-up is listed only if it scores this close to the best. */
const MARGIN = 1

/** The codes a person would type and the links they would click, best first. */
export function findOtp({ subject, from, bodies }: OtpSource): Otp {
  const subjectPage = toPage(visibleText(subject))
  const heading = readHeading(subjectPage.text, from)
  const pages = bodies.map(toPage)
  const codes = rank(
    [...pages, subjectPage].flatMap((page) =>
      bothEnds(codeCandidates(page.text)).map((code): Scored => [code.value, scoreCode(page, code, heading)]),
    ),
  )
  const links = pages.flatMap((page) =>
    bothEnds(linkCandidates(page)).map(
      (each): Scored => [each.link.url, scoreLink(page, each, heading, codes.length > 0)],
    ),
  )
  return { codes, links: rank(links) }
}

function bothEnds<T>(candidates: Iterable<T>): T[] {
  const kept: T[] = []
  const size = CANDIDATES_AT_EACH_END
  for (const candidate of candidates) {
    if (kept.push(candidate) === 3 * size) kept.splice(size, size)
  }
  kept.splice(size, kept.length - 2 * size)
  return kept
}

function rank(scored: Scored[]): string[] {
  const ranked = scored.filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1])
  const best = ranked[0]?.[1] ?? 0
  const close = ranked.filter(([, score]) => score >= best - MARGIN)
  return [...new Set(close.map(([value]) => value))].slice(0, MAX_RESULTS)
}
