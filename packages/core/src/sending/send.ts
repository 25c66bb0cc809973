import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed, type SendResult } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { isOutage } from '../database/errors.ts'
import { courseOf, sendTimeOf } from '../drafts/course.ts'
import type { Drafts } from '../drafts/drafts.ts'
import type { Services } from '../services.ts'
import { hashRequest, KeysInFlight, replay } from './idempotency.ts'
import { reachOf } from './letter.ts'
import type { Submission, Submit } from './outbox.ts'
import { requireMaySend } from './routing.ts'
import { requireComplete, type Write } from './write.ts'

function explainOutage(error: unknown): never {
  if (!isOutage(error)) throw error
  throw new ApiError(
    'idempotency_unavailable',
    'The database is unavailable. Repeat the call with the same key.',
    {
      retryAfterSec: 5,
    },
  )
}

export function sendMessageHandler(
  context: Context,
  { directory, rulebook }: Services,
  { write, submit, drafts }: { write: Write; submit: Submit; drafts: Drafts },
): Handler<OperationNamed<'sendMessage'>> {
  const inFlight = new KeysInFlight()

  return async (input, call) => {
    const { caller, mailbox: sender, via, notes } = call
    const { idempotencyKey, autoReply = false, ...request } = input
    const keyed = idempotencyKey
      ? { idempotencyKey, requestHash: hashRequest({ ...request, to: [input.to].flat(), autoReply }) }
      : undefined

    async function send(): Promise<SendResult & { replayed?: true }> {
      requireComplete(input)
      requireMaySend(context, sender.address)
      const [{ name }, binding, earlier] = await Promise.all([
        directory.details(sender),
        rulebook.binding(sender.address),
        // First, so that a repeat still gets its answer when a recipient or the original has since been deleted.
        replay(context, sender.id, keyed),
      ])
      if (earlier) return earlier

      const sendAt = sendTimeOf(input.sendAt, context.now())
      const letter = await write(input, call, name)
      const holdFor = await rulebook.judge(binding, sender, reachOf(letter.heading))
      const submission: Submission = {
        sender,
        letter,
        keyed,
        source: via === 'mcp' || via === 'stdio' ? 'mcp' : 'api',
      }
      const course = input.draft
        ? ({ status: 'draft', reason: null } as const)
        : courseOf(holdFor, sendAt, context.now())
      if (!course) return submit(submission)
      return drafts.create(submission, {
        ...course,
        sendAt,
        authorId: caller.kind === 'identity' ? caller.mailbox.id : null,
      })
    }

    const { replayed, ...result } = await (keyed
      ? inFlight.holding(`${sender.id} ${idempotencyKey}`, send).catch(explainOutage)
      : send())
    if (replayed) notes.replayed = true
    return result
  }
}
