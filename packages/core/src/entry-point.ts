import path from 'node:path'

/** A thread's or child process's file: beside its caller, both as source and in a bundle. */
export function entryPoint(name: string, callerUrl: string): URL {
  return new URL(`./${name}${path.extname(callerUrl)}`, callerUrl)
}
