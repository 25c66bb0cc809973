export type { Invoke } from './call-tool.ts'
export { createHttpTransport, type HttpTransport } from './http.ts'
export { createToolServer, type ToolRequest, type ToolService } from './server.ts'
export { type Toolset, toolsetOf } from './tools.ts'
