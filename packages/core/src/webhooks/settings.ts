import { flag, listOf, optionalSetting, SetupError, setting, wholeNumber } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Settings } from '../settings.ts'

const rootSecret = v.pipe(v.string(), v.minLength(32, 'must have at least 32 characters'))

export const webhookSettings = {
  WEBHOOKS_ENABLED: setting(flag, true, 'Serve the webhook routes, and deliver events.'),
  WEBHOOK_SIGNING_SECRET: optionalSetting(
    rootSecret,
    'Each webhook’s secret derives from this. By default, from TASK_SIGNING_SECRET or a generated one.',
  ),
  WEBHOOK_SIGNING_SECRET_PREVIOUS: optionalSetting(
    rootSecret,
    'The root before that one. While it is set, deliveries are signed under both.',
  ),
  WEBHOOK_ALLOW_PRIVATE_TARGETS: setting(
    flag,
    false,
    'Let an admin key aim webhooks at private addresses, unless OAE_PUBLIC_EDGE is set.',
  ),
  WEBHOOK_ALLOWED_PORTS: setting(listOf(wholeNumber(1, 65_535)), 443, 'The ports that a URL may use.'),
  WEBHOOK_MAX_SUBSCRIPTIONS: setting(wholeNumber(), 16, 'Most webhooks in all, or 0 for no limit.'),
  WEBHOOK_MAX_PER_ADDRESS: setting(wholeNumber(), 4, 'Most webhooks for one identity, or 0 for no limit.'),
  WEBHOOK_MAX_ATTEMPTS: setting(wholeNumber(1, 11), 11, 'Attempts to deliver one event.'),
  WEBHOOK_MAX_CONCURRENT: setting(
    wholeNumber(1, 10_000),
    64,
    'Deliveries at once, for each server. One webhook takes at most one.',
  ),
  WEBHOOK_DELIVERY_TIMEOUT_MS: setting(wholeNumber(1, 600_000), 10_000, 'How long a receiver has to answer.'),
  WEBHOOK_PAYLOAD_MAX_BYTES: setting(wholeNumber(2048), 16_384, 'A larger payload sheds optional fields.'),
  WEBHOOK_RESPONSE_MAX_BYTES: setting(wholeNumber(), 4096, 'How much of a receiver’s answer is read.'),
  WEBHOOK_APPROVAL_ARGS_MAX_BYTES: setting(wholeNumber(), 4096, 'Larger arguments stay out of a preview.'),
  WEBHOOK_APPROVAL_ARGS_MAX_DEPTH: setting(wholeNumber(), 4, 'Deeper arguments stay out of a preview.'),
  WEBHOOK_TIMESTAMP_TOLERANCE_SEC: setting(
    wholeNumber(1),
    300,
    'How old a signature receivers are told to accept.',
  ),
  WEBHOOK_DISABLE_THRESHOLD: setting(
    wholeNumber(),
    10,
    'Failed attempts in a row that disable a webhook, or 0 for never.',
  ),
  WEBHOOK_ROTATION_OVERLAP_MS: setting(wholeNumber(), 86_400_000, 'How long a replaced secret still signs.'),
  WEBHOOK_LOG_RETENTION_DAYS: setting(wholeNumber(1, 36_500), 30, 'How long the delivery log keeps a row.'),
  WEBHOOK_LOG_MAX_ROWS: setting(wholeNumber(1), 100_000, 'Most rows that the delivery log keeps.'),
  WEBHOOK_RATE_CREATE_PER_MIN: setting(wholeNumber(), 100, 'Webhooks created or changed, for each token.'),
  WEBHOOK_RATE_READ_PER_MIN: setting(wholeNumber(), 100, 'Reads of webhooks, for each token.'),
  WEBHOOK_RATE_TEST_PER_MIN: setting(wholeNumber(), 30, 'Tests, and as many rotations, for each token.'),
  WEBHOOK_RATE_DELIVER_PER_MIN: setting(wholeNumber(), 600, 'Attempts for each webhook. The rest wait.'),
}

/** Throws a SetupError for settings that do not go together. */
export function checkWebhookSettings(settings: Settings): void {
  const previous = settings.WEBHOOK_SIGNING_SECRET_PREVIOUS
  if (previous && previous === settings.WEBHOOK_SIGNING_SECRET) {
    throw new SetupError('WEBHOOK_SIGNING_SECRET must differ from WEBHOOK_SIGNING_SECRET_PREVIOUS.')
  }
}
