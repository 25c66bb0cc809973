export async function furnish(server, { address, client }, secret) {
  await server.deliver(address, { subject: 'A conversation', text: secret })
  const [{ threadId }] = (await client.listMessages({ address })).messages
  return { '/v1/threads': threadId }
}
