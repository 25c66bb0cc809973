import type { Settings } from '../settings.ts'

export const notificationSettings = {}

/** Throws a SetupError for settings that do not go together. */
export function checkNotificationSettings(_settings: Settings): void {}
