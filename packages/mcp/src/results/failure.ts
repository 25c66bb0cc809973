import type { CallToolResult } from '@modelcontextprotocol/server'
import { neutraliseMarkers } from '@openagentemail/fencing'
import type { ApiError } from '@openagentemail/tool-schema'

function opening({ status, code }: ApiError): string {
  if (status === 401) return 'Unauthorized (401).'
  if (status === 403) return `Forbidden (403): ${code}.`
  if (status === 404) return `Not found (404): ${code}.`
  return code === 'timeout' ? 'Timeout: no matching message arrived.' : `API error ${status}: ${code}.`
}

function explain(error: ApiError, toolName: string | undefined): string {
  // Programs that call this tool parse its refusals as REST's.
  if (toolName === 'mail_webhook_create') return JSON.stringify(error)
  const task = error.details.taskId ? ` taskId=${error.details.taskId}` : ''
  return `${opening(error)} ${error.message}${task}`
}

export function failure(error: ApiError, toolName?: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: neutraliseMarkers(explain(error, toolName)) }] }
}
