import {
  type Caller,
  type Handlers,
  limitsSending,
  type Mailbox,
  requireRecipientsWithin,
} from '@openagentemail/policy'
import { ApiError, type agentOperations, domainOf } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { AGENT_PREFIX, findAgent } from '../notifications/agents.ts'
import type { Services } from '../services.ts'
import { requireAccepted } from './senders.ts'

type Guarded = Pick<
  Handlers<typeof agentOperations>,
  | 'createTask'
  | 'notify'
  | 'notifyAgent'
  | 'createWebhook'
  | 'updateWebhook'
  | 'createDelegation'
  | 'createIdentity'
>

/** Puts the owner's rules in front of the operations, other than sending, that could get round them. */
export function guardOtherWaysOut<All extends Guarded>(
  context: Context,
  { directory, rulebook }: Services,
  handlers: All,
): All {
  async function requireMayContact(from: Mailbox | undefined, to: Mailbox | undefined): Promise<void> {
    if (!from || !to) return
    const [outgoing, incoming] = await Promise.all([
      rulebook.binding(from.address),
      rulebook.binding(to.address),
    ])
    requireRecipientsWithin(outgoing, [to.address])
    requireAccepted(incoming, from.address, to.address)
  }

  async function requireMayNotify(caller: Caller, name: string): Promise<void> {
    if (caller.kind === 'identity')
      await requireMayContact(caller.mailbox, await findAgent(context, directory, caller, name))
  }

  async function requireUnlimited(
    caller: Caller,
    mailbox: Mailbox | undefined,
    action: string,
  ): Promise<void> {
    if (
      caller.kind !== 'identity' ||
      !limitsSending(await rulebook.binding((mailbox ?? caller.mailbox).address))
    )
      return
    throw new ApiError(
      'forbidden_by_rules',
      `The owner’s rules limit your sending, so only the owner can ${action}.`,
    )
  }

  /** A new identity starts with no rules of its own, so making an address again would shed them. */
  async function requireNoRulesShed(caller: Caller, localpart: string | undefined): Promise<void> {
    if (caller.kind !== 'identity' || !localpart) return
    const address = `${localpart}@${domainOf(caller.mailbox.address)}`
    const [former, lineage] = await Promise.all([directory.find(address), rulebook.lineage(address)])
    const shed = lineage.some(
      (holder) => holder.rules && (holder.removedAt || holder.address !== caller.mailbox.address),
    )
    if (!former?.removed || !shed) return
    throw new ApiError(
      'forbidden_by_rules',
      `The owner had rules for ${address}, so only the owner can create it again. Choose another localpart.`,
    )
  }

  const guarded: Guarded = {
    async createTask(input, call) {
      await requireMayContact(call.mailbox, await directory.recipient(input.to))
      return handlers.createTask(input, call)
    },
    async notify(input, call) {
      if (input.target !== 'user')
        await requireMayNotify(call.caller, input.target.slice(AGENT_PREFIX.length))
      return handlers.notify(input, call)
    },
    async notifyAgent(input, call) {
      await requireMayNotify(call.caller, input.name)
      return handlers.notifyAgent(input, call)
    },
    async createWebhook(input, call) {
      await requireUnlimited(call.caller, call.mailbox, 'add a webhook')
      return handlers.createWebhook(input, call)
    },
    async updateWebhook(input, call) {
      if (input.url) await requireUnlimited(call.caller, undefined, 'change a webhook’s URL')
      return handlers.updateWebhook(input, call)
    },
    async createDelegation(input, call) {
      await requireUnlimited(call.caller, call.mailbox, 'let another identity read this mail')
      return handlers.createDelegation(input, call)
    },
    async createIdentity(input, call) {
      await requireNoRulesShed(call.caller, input.localpart)
      return handlers.createIdentity(input, call)
    },
  }
  return { ...handlers, ...guarded }
}
