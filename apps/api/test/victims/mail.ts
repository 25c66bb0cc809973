export async function furnish(server, { address, client }, secret) {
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
