import { expect, test } from 'vitest'
import { filesItsOwnCopy } from './providers.ts'

test.each([
  ['smtp.gmail.com', 'imap.gmail.com', true, true],
  ['SMTP.googlemail.com', 'imap.googlemail.com', true, true],
  ['smtp.gmail.com', 'localhost', true, true],
  ['localhost', 'localhost', true, true],
  ['smtp-mail.outlook.com', 'outlook.office365.com', false, true],
  ['smtp.office365.com', 'imap-mail.outlook.com', false, true],
  ['smtp.gmail.com', 'imap.home.example', false, false],
  ['smtp.office365.com', 'imap.gmail.com', true, false],
  ['smtp.home.example', 'imap.gmail.com', true, false],
  ['smtp.fastmail.com', 'imap.fastmail.com', false, false],
])(
  'sending through %s, with the mailbox at %s (Gmail: %s), files a copy there: %s',
  (smtp, imap, isGmail, files) => {
    expect(filesItsOwnCopy(smtp, imap, isGmail)).toBe(files)
  },
)
