import type { CallToolResult } from '@modelcontextprotocol/server'
import { neutraliseMarkers } from '@openagentemail/fencing'
import type { ApiError } from '@openagentemail/tool-schema'

function opening({ status, code }: ApiError): string {
  if (status === 401) return 'Unauthorized (401).'
  if (status === 403) return `Forbidden (403): ${code}.`
  if (status === 404) return `Not found (404): ${code}.`
  return code === 'timeout' ? 'Timeout: no matching message arrived.' : `API error ${status}: ${code}.`
}

export function failure(error: ApiError): CallToolResult {
  const task = error.details.taskId ? ` taskId=${error.details.taskId}` : ''
  return {
    isError: true,
    content: [{ type: 'text', text: neutraliseMarkers(`${opening(error)} ${error.message}${task}`) }],
  }
}
