export * from './client-configs.ts'
export * from './dashboard.ts'
export * from './events.ts'
export * from './operations.ts'
