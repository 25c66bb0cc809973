export {
  ApiError,
  type Identity,
  type Message,
  type MessageSummary,
  type Sent,
} from '@openagentemail/tool-schema'
export { type Client, type ClientOptions, createClient, type RequestOptions } from './client.ts'
