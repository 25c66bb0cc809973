import { execFile, spawn } from 'node:child_process'
import { chmod, mkdtemp, readFile, rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { isRoot } from './installed.ts'

export const HOST = '127.0.0.1'

export interface Peer extends AsyncDisposable {
  /** Keeps the ports and the data, for `start`. Disposing also deletes the data. */
  stop(): Promise<void>
  start(): Promise<void>
}

export interface Daemon extends Peer {
  /** What the program has logged so far. */
  log(): Promise<string>
}

export interface SystemUser {
  uid: number
  gid: number
}

interface DaemonOptions {
  /** A program that stays in the foreground, and its arguments. */
  command: string[]
  /** Its working folder, deleted on disposal. Output is appended to the file `log` in it. */
  folder: string
  /** Every port it listens on: it has stopped when none of them answers. */
  ports: number[]
  isReady(): Promise<boolean>
  user?: SystemUser
  env?: Record<string, string>
  stopSignal?: 'TERM' | 'INT'
}

const START_TIMEOUT_MS = 60_000
const STOP_TIMEOUT_MS = 10_000

// The program is stopped when this script's input closes, which also happens if the test process is killed.
// The script leads a process group of its own, and ends by clearing it of the program's stragglers.
const SUPERVISOR = `
  signal=$1; shift
  exec 3<&0 >>log 2>&1
  "$@" 3<&- & program=$!
  { read -r _ <&3; kill -s "$signal" $program; } &
  wait $program
  kill -s KILL -- -$$`

export const run = promisify(execFile)

/** Open to other users, because servers started by root drop their privileges. */
export async function temporaryFolder(name: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), `oae-${name}-`))
  await chmod(folder, 0o755)
  return folder
}

/** The named system user when we are root; otherwise nobody, as only root can change user. */
export async function systemUser(name: string): Promise<SystemUser | undefined> {
  if (!isRoot()) return undefined
  const id = async (flag: string): Promise<number> => Number((await run('id', [flag, name])).stdout)
  return { uid: await id('-u'), gid: await id('-g') }
}

/** Whether the port takes a connection and, if asked, opens with this greeting. */
export function answers(port: number, greeting?: string): Promise<boolean> {
  const socket = connect(port, HOST)
  return new Promise<boolean>((resolve) => {
    if (greeting) socket.once('data', (data) => resolve(data.toString().startsWith(greeting)))
    else socket.once('connect', () => resolve(true))
    socket.on('error', () => resolve(false)).once('close', () => resolve(false))
    socket.setTimeout(5000, () => resolve(false))
  }).finally(() => socket.destroy())
}

export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { command, folder, user, stopSignal = 'TERM' } = options
  const log = (): Promise<string> => readFile(join(folder, 'log'), 'utf8')
  let stopRunning: (() => Promise<unknown>) | undefined

  async function start(): Promise<void> {
    if (stopRunning) return
    const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'peer', stopSignal, ...command], {
      ...user,
      cwd: folder,
      // The user's own settings for these programs stay out.
      env: { PATH: process.env.PATH, HOME: folder, LC_ALL: 'C.UTF-8', ...options.env },
      stdio: ['pipe', 'ignore', 'inherit'],
      detached: true,
    })
    const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve))
    stopRunning = async () => {
      child.stdin.destroy()
      await exited
      // Its workers share the listening sockets, and take a moment longer to go.
      const giveUp = Date.now() + STOP_TIMEOUT_MS
      for (const port of options.ports) while (Date.now() < giveUp && (await answers(port))) await sleep(10)
    }
    const deadline = Date.now() + START_TIMEOUT_MS
    while (!(await options.isReady())) {
      if (child.exitCode !== null || child.signalCode || Date.now() > deadline) {
        await stop()
        throw new Error(`${command[0]} did not start:\n${await log()}`)
      }
      await sleep(20)
    }
  }

  async function stop(): Promise<void> {
    await stopRunning?.()
    stopRunning = undefined
  }

  async function dispose(): Promise<void> {
    await stop()
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }

  try {
    await start()
  } catch (error) {
    await dispose()
    throw error
  }
  return { start, stop, log, [Symbol.asyncDispose]: dispose }
}
