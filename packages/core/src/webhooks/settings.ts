import type { Settings } from '../settings.ts'

export const webhookSettings = {}

/** Throws a SetupError for settings that do not go together. */
export function checkWebhookSettings(_settings: Settings): void {}
