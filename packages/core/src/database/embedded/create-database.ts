// Creates the database, in a process of its own so that the memory this takes is given back.
import fs from 'node:fs'
import path from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { syncPath } from './pglite.ts'

const folder = process.argv[2] as string
// A kill part-way must not leave a folder that looks like a database.
const draft = fs.mkdtempSync(`${folder}.new-`)

// With the default buffers, this peaks at nearly 900 MB.
const SMALL = ['-c', 'shared_buffers=1MB']
const pglite = await PGlite.create(draft, {
  initDbStartParams: SMALL,
  startParams: [...PGlite.defaultStartParams, ...SMALL],
})
await pglite.close()
for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' }))
  syncPath(path.join(draft, entry))
syncPath(draft)
fs.renameSync(draft, folder)
syncPath(path.dirname(folder))
