import path from 'node:path'

export interface EntryPoint {
  url: URL
  execArgv: string[]
}

/** A thread's or child process's file: beside its caller, both as source and in a bundle. */
export function entryPoint(name: string, callerUrl: string): EntryPoint {
  const extension = path.extname(callerUrl)
  // Source needs the loader that this process was started with. A bundle must not inherit flags like --inspect.
  return {
    url: new URL(`./${name}${extension}`, callerUrl),
    execArgv: extension === '.ts' ? process.execArgv : [],
  }
}
