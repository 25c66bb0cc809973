export async function furnish(_server, { client }, secret) {
  const task = await client.createTask({ to: 'ops@agents.test', subject: secret, body: secret })
  await client.createTask({ to: 'ops@agents.test', subject: secret, parentTaskId: task.id })
  return { '/v1/tasks': task.id }
}
