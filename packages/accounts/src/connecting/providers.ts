import type { Output } from '../context.ts'

export type Provider = Output<'listAccountProviders'>['providers'][number] & {
  /** Its SMTP server puts a copy in Sent, so ours would be a second. */
  filesSentMail?: true
}

const APP_PASSWORD = 'Use an app password, made in the account’s security settings.'
const CLIENT_CODE = 'Turn IMAP on in the mailbox’s settings, and use the authorisation code shown there.'

function byPassword(
  id: string,
  name: string,
  domains: string[],
  base: string,
  help = APP_PASSWORD,
): Provider {
  const imap = { host: `imap.${base}`, port: 993, tls: true }
  const smtp = { host: `smtp.${base}`, port: 465, tls: true }
  return { id, name, domains, imap, smtp, signIn: ['password'], help }
}

export const providers: readonly Provider[] = [
  {
    ...byPassword('gmail', 'Gmail', ['gmail.com', 'googlemail.com'], 'gmail.com'),
    signIn: ['password', 'oauth'],
    help: 'Use an app password (it needs 2-Step Verification), or an OAuth client from Google Cloud.',
    filesSentMail: true,
  },
  {
    id: 'outlook',
    name: 'Outlook and Microsoft 365',
    domains: ['outlook.com', 'hotmail.com', 'live.com', 'msn.com'],
    imap: { host: 'outlook.office365.com', port: 993, tls: true },
    smtp: { host: 'smtp.office365.com', port: 587, tls: false },
    signIn: ['oauth'],
    help: 'Register an OAuth client in Microsoft Entra, with IMAP.AccessAsUser.All and SMTP.Send.',
    filesSentMail: true,
  },
  {
    ...byPassword('icloud', 'iCloud', ['icloud.com', 'me.com', 'mac.com'], 'mail.me.com'),
    smtp: { host: 'smtp.mail.me.com', port: 587, tls: false },
  },
  byPassword('yahoo', 'Yahoo', ['yahoo.com', 'ymail.com'], 'mail.yahoo.com'),
  byPassword('aol', 'AOL', ['aol.com'], 'aol.com'),
  byPassword('fastmail', 'Fastmail', ['fastmail.com', 'fastmail.fm'], 'fastmail.com'),
  byPassword('mailbox-org', 'mailbox.org', ['mailbox.org'], 'mailbox.org'),
  byPassword('163', 'NetEase 163', ['163.com'], '163.com', CLIENT_CODE),
  byPassword('126', 'NetEase 126', ['126.com'], '126.com', CLIENT_CODE),
  byPassword('qq', 'QQ Mail', ['qq.com', 'foxmail.com'], 'qq.com', CLIENT_CODE),
]

const OTHER_NAMES = new Map([
  ['smtp.googlemail.com', 'smtp.gmail.com'],
  ['imap.googlemail.com', 'imap.gmail.com'],
  ['imap-mail.outlook.com', 'outlook.office365.com'],
  ['outlook.office.com', 'outlook.office365.com'],
  ['smtp-mail.outlook.com', 'smtp.office365.com'],
])

export function providerAt(host: string): Provider | undefined {
  const name = OTHER_NAMES.get(host.toLowerCase()) ?? host.toLowerCase()
  return providers.find(({ imap, smtp }) => imap.host === name || smtp.host === name)
}

/** Whether sending puts a copy in this very mailbox. `isGmail` is the IMAP server's word, which holds through a tunnel. */
export function filesItsOwnCopy(smtpHost: string, imapHost: string, isGmail: boolean): boolean {
  const sender = providerAt(smtpHost)
  if (isGmail) return sender?.id === 'gmail' || smtpHost === imapHost
  return sender?.filesSentMail === true && sender === providerAt(imapHost)
}
