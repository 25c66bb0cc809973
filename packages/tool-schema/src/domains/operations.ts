import * as v from 'valibot'
import { described, integer } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const dnsRecord = v.object({
  domain: v.string(),
  purpose: v.picklist(['MX', 'SPF', 'DKIM', 'DMARC']),
  type: v.picklist(['MX', 'TXT']),
  name: v.string(),
  value: described(v.string(), 'In one piece. A zone file needs TXT cut into strings of 255 characters.'),
  note: v.string(),
})
export type DnsRecord = v.InferOutput<typeof dnsRecord>

const check = v.object({
  name: v.string(),
  status: v.picklist(['pass', 'warn', 'fail', 'skip']),
  detail: described(v.string(), 'What was found.'),
  remedy: v.optional(described(v.string(), 'What to do about a warning or a failure.')),
})
export type Check = v.InferOutput<typeof check>

const report = v.object({ ok: described(v.boolean(), 'No check failed.'), checks: v.array(check) })
export type DoctorReport = v.InferOutput<typeof report>

export function toReport(checks: Check[]): DoctorReport {
  return { ok: checks.every(({ status }) => status !== 'fail'), checks }
}

const getDnsRecords = defineOperation({
  name: 'getDnsRecords',
  description: 'The MX, SPF, DKIM and DMARC records to publish for each domain served.',
  route: { method: 'GET', path: '/v1/dns' },
  input: v.strictObject({}),
  output: v.object({ records: v.array(dnsRecord) }),
  example: {},
  access: { needs: 'admin' },
  tier: 'read',
})

const runDoctor = defineOperation({
  name: 'runDoctor',
  description:
    'Checks the database, DNS, TLS and logins, and sends one test mail round to this server. ' +
    'Each failure comes with a remedy. No inbox gets the mail.',
  route: { method: 'POST', path: '/v1/doctor' },
  input: v.strictObject({
    viaRelay: v.optional(described(v.boolean(), 'False keeps the test mail on this machine.'), true),
    timeoutSec: v.optional(described(integer(1, 120), 'How long to wait for the test mail.'), 20),
  }),
  output: report,
  example: {},
  access: { needs: 'admin' },
  tier: 'contained',
})

export const domainOperations = [getDnsRecords, runDoctor] as const
