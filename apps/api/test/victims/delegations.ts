export async function furnish(_server, { address, client }) {
  const { id } = await client.createDelegation({ mailbox: address, grantee: 'ops@agents.test' })
  return { '/v1/delegations': id }
}
