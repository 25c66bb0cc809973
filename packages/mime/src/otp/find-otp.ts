import { visibleText } from '../text/visible-text.ts'
import type { Otp } from '../types.ts'
import type { VisibleBody } from '../visible.ts'
import { findCodes } from './find-codes.ts'
import { readHeading } from './heading.ts'
import { linkCandidates } from './link-candidates.ts'
import { mainUrl } from './main-link.ts'
import { toPage } from './page.ts'
import { bothEnds, rank, type Scored } from './rank.ts'
import { scoreLink } from './score-link.ts'

export interface OtpSource {
  subject: string
  /** Display text, such as `Name <a@b.example>`. */
  from: string
  /** The visible HTML body first if there is one, then the plain one. */
  bodies: VisibleBody[]
}

/** The codes a person would type and the links they would click, best first. */
export function findOtp({ subject, from, bodies }: OtpSource): Otp {
  const subjectPage = toPage(visibleText(subject))
  const heading = readHeading(subjectPage.text, from)
  const pages = bodies.map(toPage)
  const codes = findCodes(subjectPage, pages, heading)
  const links = pages.flatMap((page) => {
    const candidates = bothEnds(linkCandidates(page))
    const mail = { heading, code: codes[0], mainUrl: mainUrl(candidates) }
    return candidates.map((each): Scored => [each.link.url, scoreLink(page, each, mail)])
  })
  return { codes, links: rank(links) }
}
