export {
  ApiError,
  type Identity,
  type Message,
  type MessageSummary,
  type Notification,
  type Sent,
  type Webhook,
  type WebhookDelivery,
} from '@openagentemail/tool-schema'
export { type Client, type ClientOptions, createClient, type RequestOptions } from './client.ts'
export { type SignedDelivery, verifyWebhookSignature } from './webhook-signature.ts'
