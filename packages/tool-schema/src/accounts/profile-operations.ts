import * as v from 'valibot'
import { line, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { account, accountView, optional } from './shapes.ts'

const listAccounts = defineOperation({
  name: 'listAccounts',
  description: 'The connected mail accounts. Pass an id as `account` to the other tools.',
  route: { method: 'GET', path: '/v1/accounts' },
  input: v.object({}),
  output: v.object({ count: v.number(), accounts: v.array(accountView), note: v.optional(v.string()) }),
  example: {},
  access: { needs: 'accounts', capability: 'read' },
  tier: 'read',
  tool: { name: 'list_accounts', title: 'List accounts' },
})

const updateAccountSettings = defineOperation({
  name: 'updateAccountSettings',
  description: 'Sets the sender name and the signature of an account. An empty string removes one.',
  route: { method: 'PATCH', path: '/v1/accounts/settings' },
  input: v.object({
    from_name: optional(line(0, 200), 'The name shown beside the address.'),
    signature: optional(text(0, 10_000), 'Plain text, added to mail and drafts.'),
    account,
  }),
  output: v.object({ success: v.boolean(), account: accountView }),
  example: { signature: 'Sent by an assistant' },
  access: { needs: 'accounts', capability: 'settings' },
  tier: 'contained',
  tool: { name: 'update_account_settings', title: 'Set sender name and signature', idempotent: true },
})

export const profileOperations = [listAccounts, updateAccountSettings] as const
