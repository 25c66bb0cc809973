export async function furnish(_server, { address, client }, secret) {
  const { id } = await client.sendMessage({
    from: address,
    to: 'ops@agents.test',
    subject: secret,
    text: secret,
    attachments: [{ filename: 'a.txt', contentBase64: Buffer.from(secret).toString('base64') }],
    draft: true,
  })
  return { '/v1/drafts': id }
}
