import { codeMail } from '@openagentemail/testkit/mail'
import { engines } from '@openagentemail/testkit/storage'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { DatabaseError } from '../database/errors.ts'
import * as queries from './wait-queries.ts'

vi.mock('./wait-queries.ts', { spy: true })
afterEach(() => vi.resetAllMocks())

const lookBack = vi.mocked(queries.lookBack)
const failure = (code) => new DatabaseError({ code, message: `Failed with ${code}` })
const SHUTTING_DOWN = '57P01'

describe.each(engines())('$name: a wait whose query fails', (engine) => {
  const world = useCore(engine)
  const wait = ({ api, address }, input) => api.waitForMessage({ address, timeoutSec: 60, ...input })

  test('looks again by itself, at the older mail that it had not reached too', async () => {
    const qa = await world.identity()
    await world.deliver(qa.address, codeMail('407119'))
    const firstSlice = { newest: Number.MAX_SAFE_INTEGER, next: 1 }
    lookBack.mockResolvedValueOnce(firstSlice).mockRejectedValueOnce(failure(SHUTTING_DOWN))
    expect((await wait(qa)).otp.codes).toEqual(['407119'])
  })

  test('gives nothing to a token that was revoked meanwhile', async () => {
    const qa = await world.identity()
    lookBack.mockImplementationOnce(async () => {
      await world.core.admin.rotateToken({ address: qa.address })
      await world.deliver(qa.address, codeMail('407119'))
      throw failure(SHUTTING_DOWN)
    })
    await expect(wait(qa)).rejects.toMatchObject({ code: 'unauthorized' })
  })

  test('to the end says that the database is down, not that no mail came', async () => {
    lookBack.mockRejectedValue(failure(SHUTTING_DOWN))
    await expect(wait(await world.identity(), { timeoutSec: 1 })).rejects.toMatchObject({
      code: 'unavailable',
    })
  })

  test('for good ends at once', async () => {
    lookBack.mockRejectedValue(failure('42P01'))
    await expect(wait(await world.identity())).rejects.toThrow('Failed with 42P01')
    expect(lookBack).toHaveBeenCalledOnce()
  })
})
