import { ApiError } from '@openagentemail/tool-schema'
import type { Metrics } from '../monitoring/metrics.ts'
import type { App, HttpDeps } from './context.ts'

export function mountMetrics(
  app: App,
  metrics: Metrics,
  { requireCaller }: Pick<HttpDeps, 'requireCaller'>,
): void {
  app.get('/metrics', async (c) => {
    if ((await requireCaller(c)).kind !== 'admin')
      throw new ApiError('forbidden: admin key required', 'Only an admin key can read the metrics.')
    return c.body(await metrics.scrape(), 200, { 'Content-Type': metrics.contentType })
  })
}
