import { type Case, calling, isFull } from './case.ts'
import type { Fixture, Size } from './fixture.ts'

const page = ({ size }: Fixture): { limit: Size['page'] } => ({ limit: size.page })

async function fresh({ admin }: Fixture): Promise<{ address: string }> {
  return { address: (await admin.createIdentity()).address }
}

async function grant(f: Fixture): Promise<{ mailbox: string; grantee: string }> {
  return { mailbox: (await fresh(f)).address, grantee: f.peer.address }
}

export const ADMIN_CASES: Case[] = [
  calling('identity, list', 'admin', 'listIdentities', page, (out, f) =>
    isFull(out, out.identities, f.size.records, f),
  ),
  calling(
    'identity, create',
    'admin',
    'createIdentity',
    (f) => ({ localpart: `new-${f.serial()}` }),
    ({ address, token }, _, { localpart }) => address.startsWith(`${localpart}@`) && token,
  ),
  calling(
    'identity, new token',
    'admin',
    'rotateToken',
    fresh,
    ({ address, token }, _, input) => address === input.address && token,
  ),
  calling('identity, delete', 'admin', 'deleteIdentity', fresh, ({ deleted }) => deleted),
  calling(
    'rules, set',
    'admin',
    'setRules',
    async (f) => ({ ...(await fresh(f)), blockedSenders: ['rival.example'] }),
    ({ rules }) => rules.blockedSenders?.length === 1,
  ),
  calling('delegation, list', 'admin', 'listDelegations', page, (out, f) =>
    isFull(out, out.delegations, f.size.records, f),
  ),
  calling(
    'delegation, grant',
    'admin',
    'createDelegation',
    grant,
    ({ mailbox }, _, input) => mailbox === input.mailbox,
  ),
  calling(
    'delegation, revoke',
    'admin',
    'revokeDelegation',
    async (f) => ({ id: (await f.admin.createDelegation(await grant(f))).id }),
    ({ revokedAt }) => revokedAt,
  ),
  calling(
    'overview',
    'admin',
    'getOverview',
    () => ({ days: 30 }),
    ({ messages, days }, f) => messages > f.size.messages && days.length === 30,
  ),
  calling('overview, all mail', 'admin', 'listAllMail', page, (out, f) =>
    isFull(out, out.messages, f.size.messages, f),
  ),
  calling('overview, inboxes', 'admin', 'listInboxes', page, (out, f) =>
    isFull(out, out.inboxes, f.size.records, f),
  ),
  calling(
    'overview, the fullest inbox',
    'admin',
    'listInboxes',
    () => ({ search: 'owner@' }),
    ({ inboxes }) => inboxes.length === 1 && inboxes[0]?.unread,
  ),
  calling('audit', 'admin', 'listAuditEvents', page, (out, f) => isFull(out, out.events, f.size.records, f)),
  calling(
    'audit, one kind of event',
    'admin',
    'listAuditEvents',
    (f) => ({ ...page(f), event: 'createWebhook' }),
    ({ events }) => events.length > 0 && events.every(({ event }) => event === 'createWebhook'),
  ),
]
