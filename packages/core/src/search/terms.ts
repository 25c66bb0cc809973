import { ApiError } from '@openagentemail/tool-schema'
import { indexWords, queryWords } from './words.ts'

const MAX_WORDS = 8000

/** A mail's texts, by the filter that searches them. */
export interface Searchable {
  q: string
  from: string
  to: string
  hasAttachment: boolean
}

const MARKS = { from: 'f:', to: 't:', q: '' } as const
const FIELDS = ['from', 'to', 'q'] as const

/** Each inbox has terms of its own, so that its search never reads another's entries. */
export function lexeme(identityId: number, term: string): string {
  return `${identityId}:${term}`
}

/** Asks for one term of each choice. An empty choice asks for nothing. */
export function tsqueryOf(identityId: number, choices: string[][]): string {
  return choices
    .filter((choice) => choice.length > 0)
    .map((choice) => `(${choice.map((term) => `'${lexeme(identityId, term)}'`).join(' | ')})`)
    .join(' & ')
}

export function termsOfMail(mail: Searchable): string[] {
  const words = FIELDS.flatMap((field) => indexWords(mail[field]).map((word) => MARKS[field] + word))
  return [`a:${mail.hasAttachment}`, ...words.slice(0, MAX_WORDS)]
}

export function termsOfSearch(search: Partial<Searchable>): string[] {
  const terms = FIELDS.flatMap((field) => {
    const given = search[field]?.trim()
    if (!given) return []
    const words = queryWords(given)
    if (words.length === 0) throw new ApiError('invalid_request', `${field}: must hold a word or a number.`)
    return words.map((word) => MARKS[field] + word)
  })
  return search.hasAttachment === undefined ? terms : [...terms, `a:${search.hasAttachment}`]
}
