import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine, { REST_RATE_PER_MIN: 2, TASK_RATE_LIMIT: 1 })

  test('a limit holds for each caller, until its window ends', async () => {
    await world.core.limit('rest', 'one')
    await world.core.limit('rest', 'one')
    await world.core.limit('rest', 'other')
    await expect(world.core.limit('rest', 'one')).rejects.toMatchObject({ code: 'rate_limited' })
    world.advance(61)
    await expect(world.core.limit('rest', 'one')).resolves.toBeUndefined()
  })

  test('an hourly limit outlasts a restart', async () => {
    await world.core.limit('tasks', 'one')
    await world.restart()
    await expect(world.core.limit('tasks', 'one')).rejects.toMatchObject({ code: 'rate_limited' })
  })
})
