import { spawnSync } from 'node:child_process'
import fs from 'node:fs/promises'
import path from 'node:path'
import { run, temporaryFolder } from '../../peers/daemon.ts'
import type { Engine, Storage } from '../../storage.ts'

const SIZE = '400m'

export interface SmallDisk extends AsyncDisposable {
  /** The same engine, with its files on this disk. Create one storage at a time. */
  holding(engine: Engine): Engine
  /** Takes all the free space but this much. */
  fill(leaveBytes: number): Promise<void>
  free(): Promise<void>
}

/** A file system in memory, so that the machine's own disk is never filled. Mounting needs root. */
export async function mountSmallDisk(): Promise<SmallDisk> {
  const folder = await temporaryFolder('disk')
  const ballast = path.join(folder, 'ballast')
  await run('mount', ['-t', 'tmpfs', '-o', `size=${SIZE},mode=755`, 'tmpfs', folder])
  const unmount = (): void => void spawnSync('umount', ['--lazy', folder])
  process.once('exit', unmount)

  async function create(engine: Engine): Promise<Storage> {
    const usual = path.dirname(folder)
    process.env.TMPDIR = folder
    return engine.create().finally(() => {
      process.env.TMPDIR = usual
    })
  }

  return {
    holding: (engine) => ({ name: engine.name, create: () => create(engine) }),
    async fill(leaveBytes) {
      await using file = await fs.open(ballast, 'w')
      const block = Buffer.alloc(2 ** 20)
      try {
        for (;;) await file.write(block)
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
      }
      await file.truncate((await file.stat()).size - leaveBytes)
    },
    free: () => fs.rm(ballast),
    async [Symbol.asyncDispose]() {
      process.off('exit', unmount)
      unmount()
      await fs.rmdir(folder)
    },
  }
}
