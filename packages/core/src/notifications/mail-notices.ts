import { parseMailboxes, snippetOf } from '@openagentemail/mime'
import { and, desc, eq, ne, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { identities } from '../identities/tables.ts'
import type { Contents } from '../messages/contents.ts'
import type { Body } from '../messages/digest.ts'
import { type MessageRow, messages } from '../messages/tables.ts'
import type { Settings } from '../settings.ts'
import { masked, withoutCodes } from './mask.ts'
import type { Notice } from './notice.ts'

// With these, the longest alert is within the 4,096 bytes that ntfy takes as text.
const MAX_HEADER_LENGTH = 160
const PREVIEW_LENGTH = 280
const MAX_FINDS = 3
const MAX_LINK_BYTES = 500

/** The mail that matches, newest first, as notifications. */
export type MailNotices = (where: SQL | undefined, limit: number) => Promise<Notice[]>

/** Mail from an identity here, task events included, wakes its recipient. Outside mail never does. */
export const wakesAgent = eq(messages.origin, 'local')

export function alertsOwner({ PUSH_POLICY }: Settings): SQL | undefined {
  if (PUSH_POLICY === 'none') return sql`false`
  return and(ne(messages.origin, 'local'), PUSH_POLICY === 'otp' ? eq(messages.hasOtp, true) : undefined)
}

function details(tier: number, { from, fromAddress, subject }: MessageRow, { otp, text }: Body): string[] {
  const header = (name: string, value: string): string => `${name}: ${snippetOf(value, MAX_HEADER_LENGTH)}`
  if (tier === 2) {
    const name = masked(parseMailboxes(from)[0]?.name ?? '', otp.codes)
    return [
      header('From', `${name} <${withoutCodes(fromAddress, otp.codes)}>`),
      header('Subject', masked(subject, otp.codes)),
    ]
  }
  const links = otp.links.filter((link) => Buffer.byteLength(link) <= MAX_LINK_BYTES)
  return [
    header('From', from),
    header('Subject', subject),
    ...otp.codes.slice(0, MAX_FINDS).map((code) => `Code: ${code}`),
    ...links.slice(0, MAX_FINDS).map((link) => `Link: ${link}`),
    snippetOf(text, PREVIEW_LENGTH),
  ]
}

/** Worked out when read, so that arrival writes nothing more, and no code is kept in a second place. */
export function createMailNotices({ db }: Context, contents: Contents): MailNotices {
  return async (where, limit) => {
    const rows = await db.orm
      .select({ mail: messages, address: identities.address, tier: identities.pushContentTier })
      .from(messages)
      .innerJoin(identities, eq(identities.id, messages.identityId))
      .where(where)
      .orderBy(desc(messages.position))
      .limit(limit)

    const notices: Notice[] = []
    for (const { mail, address, tier } of rows) {
      const forOwner = mail.origin !== 'local'
      const more = forOwner && tier > 1 ? details(tier, mail, await contents.body(mail.contentId)) : []
      notices.push({
        position: mail.position,
        recipientId: forOwner ? null : mail.identityId,
        createdAt: mail.receivedAt,
        title: 'openagent.email new mail',
        message: [`${address} received new email`, ...more].join('\n').trimEnd(),
        level: forOwner && mail.hasOtp ? 'urgent' : 'normal',
        tags: ['email'],
      })
    }
    return notices
  }
}
