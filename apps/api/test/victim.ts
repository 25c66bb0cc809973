/** Gives the victim one of each thing that a route can name, marked with `secret`. By collection path, its id. */
export async function victimResources(server, { address, client }, secret) {
  await server.deliver(address, {
    subject: `Verify ${secret}`,
    attachment: { filename: 'a.txt', content: Buffer.from(secret) },
  })
  const [message] = (await client.listMessages({ address })).messages
  const sent = await client.sendMessage({
    from: address,
    to: 'ops@agents.test',
    subject: secret,
    text: secret,
  })
  return { '/v1/messages': message.id, '/v1/send/history': sent.id }
}
