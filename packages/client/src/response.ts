import {
  ApiError,
  type ErrorBody,
  type ErrorCode,
  type FileOutput,
  fields,
  type Operation,
  streamedFile,
} from '@openagentemail/tool-schema'

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function toFile<Content>(
  response: Response,
  content: Content,
): Omit<FileOutput, 'content'> & { content: Content } {
  const encodedName = /filename\*=UTF-8''(\S+)/.exec(response.headers.get('content-disposition') ?? '')?.[1]
  return {
    filename: decodeURIComponent(encodedName ?? ''),
    contentType: response.headers.get('content-type') ?? 'application/octet-stream',
    content,
  }
}

export async function toOutput(operation: Operation, response: Response): Promise<unknown> {
  if (response.ok && operation.output === fields.file)
    return toFile(response, new Uint8Array(await response.arrayBuffer()))
  if (response.ok && operation.output === streamedFile) return toFile(response, response.body)
  if (response.status === 204) return {}
  const body = parsed(await response.text())
  if (response.ok && body !== undefined) return body

  const { error, message, ...details } = (body ?? {}) as Partial<ErrorBody>
  if (typeof error === 'string') {
    const fallback = error === 'unauthorized' ? 'The token is missing, wrong or revoked.' : error
    throw new ApiError(error as ErrorCode, message ?? fallback, details, response.status)
  }
  const problem = `The answer (HTTP ${response.status}) is not from OpenAgentEmail. Check the URL, and any proxy.`
  throw new ApiError('unavailable', problem, {}, response.ok ? undefined : response.status)
}
