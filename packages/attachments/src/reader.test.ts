import { fork } from 'node:child_process'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { PNG, pdf, xlsx } from '../test/files.ts'
import { AttachmentError, createAttachmentReader, LIMITS } from './index.ts'

vi.mock('node:child_process', { spy: true })

const children = () => vi.mocked(fork).mock.results.map(({ value }) => value)
const running = () => children().filter((child) => child.exitCode === null && child.signalCode === null)
const html = (text) => ({ content: Buffer.from(`<html>${text}`) })
const open = (options = {}) => createAttachmentReader({ timeoutMs: 100_000, ...options })

afterEach(() => {
  expect(running()).toEqual([])
  vi.mocked(fork).mockClear()
})

describe('paging', () => {
  test('pages join to the whole text, and each fits', async () => {
    const reader = open()
    const texts = fc.string({ unit: fc.constantFrom('a', 'é', '東', '😀', '\n'), maxLength: 80, size: 'max' })
    const property = fc.property(texts, fc.integer({ min: 4, max: 40 }), async (text, maxBytes) => {
      let joined = ''
      for (let offset = 0; offset !== undefined;) {
        const page = await reader.read({ content: Buffer.from(text) }, { offset, maxBytes })
        expect(Buffer.byteLength(page.text)).toBeLessThanOrEqual(maxBytes)
        expect(page.total).toBe(Buffer.byteLength(text))
        joined += page.text
        offset = page.nextOffset
      }
      expect(joined).toBe(text)
    })
    await fc.assert(property, { seed: 7 })
  })

  test('one extraction serves all pages, at once or later', async () => {
    const reader = open()
    await Promise.all([reader.read(html('abcdefgh')), reader.read(html('abcdefgh'))])
    expect((await reader.read(html('abcdefgh'), { offset: 4 })).text).toBe('efgh')
    expect(children()).toHaveLength(1)
  })

  test.each([{ offset: -1 }, { offset: 4 }, { offset: 0.5 }, { maxBytes: 0 }])(
    '%j is refused',
    async (page) => {
      await expect(open().read({ content: Buffer.from('abc') }, page)).rejects.toMatchObject({
        reason: 'invalid_page',
      })
    },
  )

  test('text past the limit is cut, with a notice', async () => {
    const page = await open().read({ content: Buffer.alloc(LIMITS.textBytes + 9, 'a b\n') })
    expect(page).toMatchObject({ total: LIMITS.textBytes, notice: expect.stringContaining('first 16 MiB') })
  })
})

describe('limits', () => {
  test.each([
    ['PDF', () => pdf([Buffer.alloc(300e6, ' ')])],
    ['XLSX', () => xlsx({ rows: ' '.repeat(120e6) })],
  ])(
    'a small %s that unpacks past the memory limit is refused, and the next file is read',
    async (_, make) => {
      const reader = open({ maxMemoryMb: 300 })
      await expect(reader.read({ content: make() })).rejects.toThrow('limit of 300 MB of memory')
      expect((await reader.read({ content: pdf(['(next)']) })).text).toContain('next')
    },
  )

  test('a read ends at the time limit', async () => {
    await expect(open({ timeoutMs: 1 }).read(html('a'))).rejects.toMatchObject({ reason: 'timeout' })
  })

  test('an oversized file starts no process', async () => {
    const content = Buffer.alloc(LIMITS.fileBytes + 1)
    await expect(open().read({ content })).rejects.toMatchObject({ reason: 'too_large' })
    expect(children()).toEqual([])
  })

  test('processes and the queue are bounded, and closing ends them all', async () => {
    const reader = open()
    const count = LIMITS.processes + LIMITS.waitingFiles + 1
    const reads = Array.from({ length: count }, (_, index) =>
      reader.read(html(index)).catch((error) => error),
    )
    expect((await Promise.race(reads)).message).toContain('Too many')
    await reader.close()
    expect(children()).toHaveLength(LIMITS.processes)
    expect((await Promise.all(reads)).map(({ reason }) => reason)).toEqual(Array(count).fill('unavailable'))
    await expect(reader.read(html('a'))).rejects.toThrow('shutting down')
  })
})

describe('images', () => {
  const images = [
    ['image/png', PNG],
    ['image/gif', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')],
    ['image/webp', Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64')],
    [
      'image/jpeg',
      Buffer.from('ffd8ffe000040000ffc0000b080001000101011100ffda0008010100003f0000ffd9', 'hex'),
    ],
  ]

  test.each(images)('%s is known by content, and refused when cut short', async (contentType, content) => {
    const image = await open().read({ content, filename: 'a.pdf', contentType: 'image/bmp' })
    expect(image).toEqual({ kind: 'image', content, contentType })
    await expect(open().read({ content: content.subarray(0, -10) })).rejects.toMatchObject({
      reason: 'damaged',
    })
  })

  test('one that a model would refuse is too large', async () => {
    const wide = Buffer.from(PNG)
    wide.writeUInt32BE(8001, 16)
    await expect(open().read({ content: wide })).rejects.toThrow('8001 × 1 pixels')
    const heavy = Buffer.concat([PNG, Buffer.alloc(LIMITS.imageBytes)])
    await expect(open().read({ content: heavy })).rejects.toMatchObject({ reason: 'too_large' })
  })

  test('changed bytes give an image or an AttachmentError', async () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)))
    const property = fc.property(fc.constantFrom(...images), changes, async ([, image], edits) => {
      const content = Buffer.from(image)
      for (const [at, byte] of edits) content[12 + (at % (content.length - 12))] = byte
      const result = await open()
        .read({ content })
        .catch((error) => error)
      expect(result.kind === 'image' || result instanceof AttachmentError).toBe(true)
    })
    await fc.assert(property, { seed: 7, numRuns: 1000 })
  })
})
