import { flag, setting, wholeNumber } from '@openagentemail/tool-schema'

export const taskSettings = {
  TASK_LEASES_ENABLED: setting(flag, true, 'Let a task’s recipient claim it for a time.'),
  TASK_RATE_LIMIT: setting(
    wholeNumber(),
    1000,
    'Tasks created, updated or released in an hour, for each token.',
  ),
}
