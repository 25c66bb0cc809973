import type { Mailbox as Addressee, DraftAttachment } from '@openagentemail/mime'
import type { Call, Mailbox } from '@openagentemail/policy'
import {
  ApiError,
  canonicalAddress,
  isAddress,
  MAX_RECIPIENTS,
  type OperationNamed,
  type ParsedInputOf,
} from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { MailWork } from '../messages/mail-work.ts'
import { requireSizeWithin } from '../messages/receive.ts'
import type { Letter } from './letter.ts'
import type { OpenOriginal, Original } from './originals.ts'
import { automaticOriginal } from './pacing.ts'
import type { Answer } from './read-original.ts'

export type SendInput = ParsedInputOf<OperationNamed<'sendMessage'>>

/** Turns a request into a letter, with all that it takes from stored mail. */
export type Write = (input: SendInput, call: Call<Mailbox>, fromName: string | null) => Promise<Letter>

export function requireComplete({ original, to, subject, inReplyTo, references }: SendInput): void {
  const needed = {
    to: to ?? (original?.action === 'forward' ? undefined : original),
    subject: subject ?? original,
  }
  const details = Object.entries(needed).flatMap(([path, given]) =>
    given === undefined ? { path, message: 'is required' } : [],
  )
  if (details.length > 0) {
    throw new ApiError('invalid_request', details.map(({ path }) => `${path}: is required.`).join(' '), {
      details,
    })
  }
  if (original && (inReplyTo || references)) {
    throw new ApiError(
      'invalid_request',
      'With original, the server threads the mail: leave out inReplyTo and references.',
    )
  }
  if (references && !inReplyTo) {
    throw new ApiError(
      'invalid_request',
      'references needs inReplyTo: give the messageId of the mail you answer.',
    )
  }
}

/** A stranger wrote these, so they get the checks that a caller's own addresses have had. */
function checked(addressees: Addressee[], field: 'to' | 'cc'): string[] {
  const addresses = addressees.map(({ address }) => address)
  const isEmpty = field === 'to' && addresses.length === 0
  if (!isEmpty && addresses.length <= MAX_RECIPIENTS && addresses.every(isAddress))
    return addresses.map(canonicalAddress)
  const fault =
    addresses.length > MAX_RECIPIENTS ? `over ${MAX_RECIPIENTS} addresses` : 'a missing or unusable address'
  throw new ApiError(
    'invalid_request',
    `The original gives ${fault} for ${field}. Use the action reply, and give ${field} yourself.`,
  )
}

export function letterWriter({ settings }: Context, work: MailWork, open: OpenOriginal): Write {
  return async (input, call, fromName) => {
    const sources = new Set<Original['source']>()
    const attachments: DraftAttachment[] = []
    let size = 0
    const attach = (file: DraftAttachment): void => {
      size += file.content.length
      requireSizeWithin(settings.MAX_MESSAGE_BYTES, size)
      attachments.push(file)
    }

    let answer: Answer | undefined
    if (input.original) {
      const { mailbox, raw, source } = await open(call, input.original)
      const own = [call.mailbox.address, mailbox.address]
      answer = await work.run('answerTo', { raw, action: input.original.action, own }, raw.length)
      if (input.autoReply && answer.automatic) throw automaticOriginal()
      sources.add(source)
      answer.attachments.forEach(attach)
    }

    let last: { name: string; files: DraftAttachment[] } | undefined
    for (const { index, ...named } of input.attachFrom ?? []) {
      const name = `${named.address} ${named.id}`
      if (last?.name !== name) {
        const { raw, source } = await open(call, named)
        sources.add(source)
        last = { name, files: await work.run('filesOf', raw, raw.length) }
      }
      const file = last.files[index]
      if (!file)
        throw new ApiError(
          'not_found',
          `Message ${named.id} has ${last.files.length} attachments, numbered from 0.`,
        )
      attach(file)
    }
    for (const { contentBase64, ...described } of input.attachments ?? []) {
      attach({ ...described, content: Buffer.from(contentBase64, 'base64') })
    }

    const to = input.to ? [input.to].flat() : checked(answer?.to ?? [], 'to')
    const others = checked(answer?.cc ?? [], 'cc').filter(
      (other) => !to.includes(other) && !input.cc?.includes(other),
    )
    return {
      heading: {
        from: input.from,
        fromName: fromName ?? undefined,
        to,
        cc: [...others, ...(input.cc ?? [])],
        bcc: input.bcc ?? [],
        replyTo: input.replyTo,
        subject: input.subject ?? answer?.subject ?? '',
        inReplyTo: input.inReplyTo ?? answer?.inReplyTo,
        references: input.references ?? answer?.references,
        autoReply: input.autoReply ?? false,
        carries: sources.has('external') ? 'external' : [...sources][0],
      },
      writing: {
        text: input.text,
        html: input.html,
        quote: input.original?.quote === false ? undefined : answer?.quote,
      },
      attachments,
    }
  }
}
