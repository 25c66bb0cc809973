import {
  anyText,
  flag,
  httpUrl,
  oneOf,
  optionalSetting,
  SetupError,
  setting,
  wholeNumber,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Settings } from '../settings.ts'

const topicUrl = v.pipe(
  httpUrl,
  v.regex(
    /^https?:\/\/[^@?#]+\/[\w-]{1,64}$/,
    'must end in a topic and hold no credentials, such as https://ntfy.example.com/my-topic',
  ),
)

export const notificationSettings = {
  NOTIFY_RATE_LIMIT: setting(wholeNumber(), 10, 'Notifications to the owner in any hour, for each identity.'),
  NOTIFY_AGENT_RATE_LIMIT: setting(
    wholeNumber(),
    300,
    'Notifications to agents in any hour, for each identity.',
  ),
  NOTIFY_RETENTION_DAYS: setting(wholeNumber(1, 36_500), 30, 'How long notifications are kept.'),
  PUSH_POLICY: setting(
    oneOf('otp', 'all', 'none'),
    'otp',
    'Which incoming mail alerts the owner. otp: mail with a code or a verification link.',
  ),
  NTFY_TOPIC_URL: optionalSetting(topicUrl, 'Push the owner’s notifications to this one ntfy topic.'),
  NTFY_TOKEN: optionalSetting(v.pipe(anyText, v.trim()), 'An ntfy access token.'),
  NTFY_ENABLED: setting(flag, false, 'Push all notifications to your own ntfy server, on generated topics.'),
  NTFY_INTERNAL_URL: setting(httpUrl, 'http://ntfy:2587', 'That server, as this one reaches it.'),
  NOTIFY_PUBLIC_URL: setting(httpUrl, 'http://127.0.0.1:2586', 'That server, as phones reach it.'),
  NTFY_ADMIN_PASSWORD: optionalSetting(anyText, 'The password of its user admin, in place of NTFY_TOKEN.'),
}

/** Throws a SetupError for settings that do not go together. */
export function checkNotificationSettings(settings: Settings): void {
  if (settings.NTFY_ENABLED && settings.NTFY_TOPIC_URL)
    throw new SetupError('Set NTFY_ENABLED or NTFY_TOPIC_URL, not both.')
}
