import { type Passage, readPassage } from './passage.ts'

/** What the subject and sender say of the whole mail. */
export interface Heading {
  subject: Passage
  /** Lower-cased. */
  sender: string
}

const MAX_LENGTH = 300

export function readHeading(subject: string, from: string): Heading {
  return {
    subject: readPassage(subject.slice(0, MAX_LENGTH)),
    sender: from.slice(0, MAX_LENGTH).toLowerCase(),
  }
}
