import type { Thread, ThreadMessage } from '@openagentemail/tool-schema'
import type { Truncated } from './message.ts'
import { clip } from './size.ts'

// One long mail must not crowd out the rest of its conversation.
const TEXT_BYTES = 6000

function shown(message: ThreadMessage): ThreadMessage & { truncated?: Truncated } {
  const replyText = clip(message.replyText, TEXT_BYTES)
  if (replyText === message.replyText) return message
  const notice = `For the rest, call mail_read_message with id "${message.id}", part "replyText" and offset ${replyText.length}.`
  return { ...message, replyText, truncated: { notice } }
}

export function threadWindow(thread: Thread): Thread {
  return { ...thread, messages: thread.messages.map(shown) }
}
