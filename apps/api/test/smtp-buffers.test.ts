import { randomBytes } from 'node:crypto'
import { PassThrough } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { MailBuffers } from '../src/smtp/buffers.ts'

const MB = 2 ** 20
const PIECE = 2 ** 16

function arriving(mail) {
  const stream = new PassThrough()
  for (let at = 0; at < mail.length; at += PIECE) stream.write(mail.subarray(at, at + PIECE))
  return stream.end()
}

test('a large mail that is all there comes whole, with other work let in meanwhile', async () => {
  const mail = randomBytes(4 * MB)
  let read
  void new MailBuffers(16 * MB).read('a', arriving(mail)).then((raw) => {
    read = raw
  })
  let turns = 0
  for (; !read; turns++) await nextTurn()
  expect(turns).toBeGreaterThan(8)
  expect(read.equals(mail)).toBe(true)
})

test('large mails share a budget, which small ones pass by and a finished one gives back', async () => {
  const buffers = new MailBuffers(16 * MB)
  const read = (id, size) => buffers.read(id, arriving(Buffer.alloc(size)))
  for (const id of 'abcd') await read(id, 16 * MB)
  await expect(read('e', MB)).rejects.toThrow('Too much large mail')
  expect((await read('f', 1000)).length).toBe(1000)
  buffers.release('a')
  expect((await read('g', MB)).length).toBe(MB)
})
