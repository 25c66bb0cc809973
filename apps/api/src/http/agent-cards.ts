import type { ServerSettings } from '../settings.ts'
import type { App } from './context.ts'

export function mountAgentCards(_app: App, _settings: ServerSettings): void {}
