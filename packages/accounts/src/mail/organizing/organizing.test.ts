import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test } from 'vitest'
import { newUser, offering, useDovecot, withQuirk } from '../../../test/setup.ts'

const INBOX = { mailbox: 'INBOX' }
const uids = (rows) => rows.map(({ uid }) => uid)
const toJunk = { source_mailbox: 'INBOX', destination_mailbox: 'Junk' }

describe.runIf(installed('dovecot')).each([
  { server: 'with MOVE and UIDPLUS', without: undefined },
  { server: 'without them', without: ['MOVE', 'UIDPLUS'] },
])('organizing, $server', ({ without }) => {
  const dovecot = useDovecot({ without })

  async function filled(quirk) {
    const user = await newUser(dovecot(), quirk && { imapPort: (await withQuirk(dovecot(), quirk)).port })
    await user.fill(9)
    return user
  }

  test('mail that another client has marked deleted stays, with its flag', async () => {
    const { api, other, contents } = await filled()
    await other.mailboxOpen('INBOX')
    await other.messageFlagsAdd([4], ['\\Deleted'], { uid: true })
    const [, , trashed] = await Promise.all([
      api.moveAccountMessages({ ...toJunk, uids: [9, 8] }),
      api.deleteAccountMessages({ ...INBOX, uids: [7, 6], permanent: true }),
      api.deleteAccountMessages({ ...INBOX, uid: 5 }),
    ])
    expect(trashed).toMatchObject({ uid: 5, permanent: false, moved_to: 'Trash' })
    const left = await contents('INBOX')
    expect(uids(left)).toEqual([1, 2, 3, 4])
    expect(left[3].flags).toContain('\\Deleted')
    expect([(await contents('Junk')).length, (await contents('Trash')).length]).toEqual([2, 1])
  })

  test('a missing folder or uid is an error, and nothing changes', async () => {
    const { api, contents } = await filled()
    await expect(
      api.moveAccountMessages({ ...toJunk, uid: 1, destination_mailbox: 'Nowhere' }),
    ).rejects.toMatchObject({ code: 'unknown_folder' })
    for (const call of ['moveAccountMessages', 'markAccountMessages', 'deleteAccountMessages']) {
      await expect(api[call]({ ...INBOX, ...toJunk, uids: [1, 99], read: true })).rejects.toThrow(
        'no message with uid 99',
      )
    }
    expect((await contents('INBOX')).filter(({ flags }) => !flags.has('\\Seen'))).toHaveLength(9)
  })

  test('a refused copy deletes nothing', async () => {
    const { api, contents } = await filled({
      answer: (command) => (/^UID (COPY|MOVE)/.test(command) ? 'NO [OVERQUOTA] Full' : undefined),
    })
    await expect(api.deleteAccountMessages({ ...INBOX, uid: 1 })).rejects.toThrow('OVERQUOTA')
    expect(await contents('INBOX')).toHaveLength(9)
  })

  test('an OK that changed nothing is an error', async () => {
    const { api } = await filled({
      answer: (command) => (/STORE|EXPUNGE/.test(command) ? 'OK Ignored' : undefined),
    })
    await expect(api.markAccountMessages({ ...INBOX, uid: 1, read: true })).rejects.toThrow(
      'did not change \\Seen',
    )
    await expect(api.deleteAccountMessages({ ...INBOX, uid: 1, permanent: true })).rejects.toThrow(
      'kept uid 1',
    )
  })

  test('marks and flags several messages', async () => {
    const { api } = await filled()
    await api.markAccountMessages({ ...INBOX, uids: [1, 2, 3], read: true })
    const { flags } = await api.flagAccountMessages({
      ...INBOX,
      uid: 2,
      add: ['\\flagged', 'Todo'],
      remove: ['\\Seen'],
    })
    expect(flags).toEqual(['\\Flagged', 'Todo'])
    expect((await api.listAccountMessages({ ...INBOX, unread_only: true })).total).toBe(7)
    await expect(api.flagAccountMessages({ ...INBOX, uid: 2, add: ['two words'] })).rejects.toThrow(
      'one ASCII word',
    )
  })

  test.runIf(!without)('on Gmail, deleting for good goes through Trash', async () => {
    const commands = []
    const { api, contents } = await filled({
      reply: offering('X-GM-EXT-1'),
      command: (text) => text.replace(' X-GM-MSGID', ''),
      answer: (command) => void commands.push(command),
    })
    await api.deleteAccountMessages({ ...INBOX, uid: 9, permanent: true })
    expect(commands.filter((command) => /MOVE|EXPUNGE/.test(command))).toEqual([
      'UID MOVE 9 Trash',
      'UID EXPUNGE 1',
    ])
    expect([(await contents('INBOX')).length, (await contents('Trash')).length]).toEqual([8, 0])
  })
})

describe.runIf(installed('dovecot'))('where no folder is marked as Trash', () => {
  const dovecot = useDovecot({ specialUse: {} })

  test('it is found by name, and mail is never deleted for good unasked', async () => {
    const { api, put, other } = await newUser(dovecot())
    await put()
    await expect(api.deleteAccountMessages({ ...INBOX, uid: 1 })).rejects.toThrow('no Trash folder')
    await other.mailboxCreate('Papierkorb')
    expect((await api.deleteAccountMessages({ ...INBOX, uid: 1 })).moved_to).toBe('Papierkorb')
    await expect(api.deleteAccountMessages({ mailbox: 'Papierkorb', uid: 1 })).rejects.toThrow('already')
  })
})
