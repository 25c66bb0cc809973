export async function furnish({ admin }, { address }, secret) {
  await admin.notifyAgent({ name: address, title: secret, message: secret })
  await admin.notifyUser({ title: secret, message: secret })
  // Devices are the owner's and need ntfy. Outsiders are refused before any is looked up.
  return { '/v1/notify/devices': 'dev_none' }
}
