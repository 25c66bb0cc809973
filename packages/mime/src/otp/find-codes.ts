import { type Candidate, codeCandidates } from './code-candidates.ts'
import type { Heading } from './heading.ts'
import type { Page } from './page.ts'
import { bothEnds, rank, type Scored } from './rank.ts'
import { scoreCode } from './score-code.ts'

const OPENING_LENGTH = 400
const SET_OFF = /(?: -|[:|[\](】]) ?$/

export function findCodes(subject: Page, pages: Page[], heading: Heading): string[] {
  const score = (page: Page, candidates: Candidate[]): Scored[] =>
    candidates.map((code) => [code.value, scoreCode(page, code, heading)])
  const inSubject = bothEnds(codeCandidates(subject.text))
  const inBodies = pages.flatMap((page) => score(page, bothEnds(codeCandidates(page.text))))
  const codes = rank([...inBodies, ...score(subject, inSubject)])
  // One sender's codes are alike, so a runner-up of another length is some other number.
  if (codes.length > 0) return codes.filter((code) => code.length === codes[0]?.length)

  // A subject may open or close with a number that only the body calls a code.
  const opening = pages[0]?.text.slice(0, OPENING_LENGTH) ?? ''
  const underBody = (code: Candidate): Scored[] =>
    score({ ...subject, text: `${code.value}\n${opening}` }, [{ ...code, start: 0, end: code.value.length }])
  const unexplained = inSubject.filter(
    (code) => isAtEdge(code, subject.text) && !opening.includes(code.value),
  )
  return rank(unexplained.flatMap(underBody))
}

function isAtEdge({ start, end, shape }: Candidate, subject: string): boolean {
  if (shape !== 'digits') return false
  return start <= 1 || (end >= subject.length - 1 && SET_OFF.test(subject.slice(0, start)))
}
