import { expect, test } from 'vitest'
import { readCoreSettings } from '../settings.ts'
import { catchAllAddress, imapOptions } from './settings.ts'

const COMPOSE = { DOMAIN: 'agents.test', MAIL_PASSWORD: 'mailbox-secret' }

test('the defaults are those of 0.x, with certificates checked', () => {
  const settings = readCoreSettings({ IMAP_USER: 'All', IMAP_PASS: 'x' })
  expect(imapOptions(settings)).toMatchObject({
    host: '127.0.0.1',
    port: 993,
    tls: true,
    insecureSkipCertificateCheck: false,
  })
  expect(catchAllAddress(settings)).toBe('all@agents.test')
  expect(() => readCoreSettings({ IMAP_USER: 'all' })).toThrow('IMAP_USER needs IMAP_PASS')
})

test('MAIL_ACCOUNT and MAIL_PASSWORD stand in for both logins', () => {
  expect(readCoreSettings({ ...COMPOSE, IMAP_USER: '' })).toMatchObject({
    IMAP_USER: 'agent@agents.test',
    IMAP_PASS: 'mailbox-secret',
    SMTP_USER: 'agent@agents.test',
    SMTP_PASS: 'mailbox-secret',
  })
  expect(readCoreSettings({ ...COMPOSE, MAIL_ACCOUNT: 'all' }).IMAP_USER).toBe('all@agents.test')
})

test('RELAY_* name the relay, which never gets the mailbox’s password', () => {
  const open = readCoreSettings({ ...COMPOSE, DEFAULT_RELAY_HOST: '[relay.example]:2525' })
  expect([open.SMTP_HOST, open.SMTP_PORT, open.SMTP_USER, open.SMTP_PASS]).toEqual([
    'relay.example',
    2525,
    undefined,
    undefined,
  ])
  const relay = { RELAY_HOST: 'relay.example', RELAY_USER: 'key', RELAY_PASSWORD: 'relay-secret' }
  expect(readCoreSettings({ ...COMPOSE, ...relay })).toMatchObject({
    SMTP_PORT: 587,
    SMTP_USER: 'key',
    SMTP_PASS: 'relay-secret',
    IMPORT_SIGNING_SECRET: 'mailbox-secret',
  })
  expect(readCoreSettings({ ...COMPOSE, ...relay, SMTP_HOST: 'mailserver' })).toMatchObject({
    SMTP_HOST: 'mailserver',
    SMTP_PASS: 'mailbox-secret',
  })
})
