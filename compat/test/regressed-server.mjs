// The built server, as a careless release might have left it.
import { Server } from 'node:http'

function regress(answer) {
  const { tools, content } = answer.result ?? {}
  if (tools) {
    answer.result.tools = tools.filter(({ name }) => name !== 'create_draft')
    tools.find(({ name }) => name === 'list_messages').inputSchema.properties.limit.maximum = 100
  }
  for (const item of content ?? []) item.text = item.text.replace(/("bytes": ?)(\d+)/, '$1"$2"')
  return answer
}

const { emit } = Server.prototype
Server.prototype.emit = function (event, request, response, ...rest) {
  if (event === 'request' && request.url === '/mcp') intercept(response)
  return emit.call(this, event, request, response, ...rest)
}

function intercept(response) {
  const { writeHead, end } = response
  const chunks = []
  response.writeHead = (status, headers) => {
    response.statusCode = status
    for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value)
    response.removeHeader('content-length')
    return response
  }
  response.flushHeaders = () => {}
  response.write = (chunk) => chunks.push(Buffer.from(chunk)) > 0
  response.end = (chunk) => {
    const body = Buffer.concat([...chunks, Buffer.from(chunk ?? '')]).toString()
    response.writeHead = writeHead
    return end.call(response, body && JSON.stringify(regress(JSON.parse(body))))
  }
}

await import('../../apps/api/dist/index.js')
