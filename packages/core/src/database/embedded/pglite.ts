import fs from 'node:fs'
import { PGlite } from '@electric-sql/pglite'

interface NodeStream {
  nfd?: number
  node: unknown
}

interface NodeFileSystem {
  realPath(node: unknown): string
  stream_ops: { fsync?: (stream: NodeStream) => number }
}

const SETTINGS = {
  wal_sync_method: 'fsync',
  max_wal_size: '64MB',
  min_wal_size: '32MB',
  shared_buffers: '32MB',
  // ANALYZE holds the only connection, so its sample stays small.
  default_statistics_target: '10',
  // A plan made while a table was small would otherwise stay in use as it grows.
  enable_seqscan: 'off',
  random_page_cost: '1.1',
  log_min_messages: 'fatal',
}

export function syncPath(path: string): void {
  // Windows cannot open a folder, and its renames need no flush.
  if (process.platform === 'win32' && fs.statSync(path).isDirectory()) return
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r')
  try {
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** PGlite's file system ignores fsync, so a commit would be lost with the power. */
function passOnFsync({ NODEFS }: { NODEFS: NodeFileSystem }, onFatal: (reason: string) => void): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (nfd === undefined) syncPath(NODEFS.realPath(node))
      else fs.fdatasyncSync(nfd)
    } catch (error) {
      // After a failed fsync only crash recovery can tell what reached the disk.
      onFatal(String(error))
    }
    return 0
  }
}

/** `onFatal` must not return: PGlite would carry on with a backend that has died. */
export function openPglite(folder: string, onFatal: (reason: string) => void): Promise<PGlite> {
  return PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr(line) {
      if (/^\S+ \S+ \S+ \[\d+\] (PANIC|FATAL): /.test(line)) onFatal(line)
      return false
    },
    extensions: {
      durability: {
        name: 'durability',
        setup: async (_, options) => ({
          emscriptenOpts: {
            ...options,
            onAbort: (reason: unknown) => onFatal(String(reason)),
            preRun: [...options.preRun, (module: { NODEFS: NodeFileSystem }) => passOnFsync(module, onFatal)],
          },
        }),
      },
    },
  })
}
