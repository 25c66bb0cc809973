import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { periodsCovering, periodTerms } from './periods.ts'
import { blockTerm, stretchesBelow } from './stretches.ts'
import { indexWords, queryWords } from './words.ts'

function finds(query, text) {
  const wanted = queryWords(query)
  return wanted.length > 0 && wanted.every((word) => indexWords(text).includes(word))
}

test.each([
  ['发票', '请查收本月的发票和收据。'],
  ['票', '请查收本月的发票'],
  ['請求書', '今月の請求書を送ります'],
  ['パスワード', 'ﾊﾟｽﾜｰﾄﾞの再設定'],
  ['iphone', '新しいiPhoneを注文'],
  ['주문', '주문이 완료되었습니다'],
  ['ใบแจ้งหนี้', 'กรุณาชำระใบแจ้งหนี้ภายในวันนี้'],
  ['resume cafe', 'Your RÉSUMÉ, at the cafe\u0301'],
  ['strasse lodz', 'Straße in Łódź'],
  ['hoa don', 'Hóa đơn'],
  ['istanbul', 'İSTANBUL'],
  ['οδος', 'ΟΔΌΣ'],
  ['चालान', 'आपका चालान तैयार है'],
  ['Ana.Lima@Shop.example', 'Write to <ana.lima@shop.example>.'],
  ['ana@shop.example', 'ana+news@shop.example'],
  ['lima shop.example', 'ana.lima@mail.shop.example'],
  ['inv-2027-0042', 'Invoice #INV‑2027‑0042.'],
  ['2027-0042', 'INV-2027-0042'],
  ['INV20270042', 'INV-2027-0042'],
  ['884213', 'Order A884213'],
  ['rechnung', 'Rech\u00adnung'],
])('%s finds %s', (query, text) => expect(finds(query, text)).toBe(true))

test.each([
  ['发票', '发送车票'],
  ['バス', 'パス'],
  ['ana@shop.example', 'Ana <bo@shop.example>'],
  ['ana@shop.example', 'ana@shop.example.org'],
  ['INV-2027-0042', 'INV-2027-0043 and INV-2026-0042'],
  ['voice', 'invoice'],
])('%s does not find %s', (query, text) => expect(finds(query, text)).toBe(false))

test('any text finds itself, in words that are safe inside a tsquery', async () => {
  const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(..."a1@.-+ '\\:发票ใบ"))
  const property = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
    expect(indexWords(text)).toEqual(expect.arrayContaining(queryWords(text)))
    for (const word of indexWords(text)) expect(word).toMatch(/^[^\s'\\:\0]+$/)
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('the stretches of a search cover each mail once, in blocks that hold it', async () => {
  const property = fc.property(fc.integer({ min: 0, max: 500_000 }), (count) => {
    let next = count
    for (const { start, end, blocks } of stretchesBelow(count)) {
      expect(end).toBe(next)
      const size = Number.parseInt(blocks[0], 10)
      for (let at = start; blocks.length > 0 && at < end; at += size)
        expect(blocks).toContain(blockTerm(at, size))
      next = start
    }
    expect(next).toBe(0)
  })
  await fc.assert(property, { seed: 1 })
})

test('the periods of a range hold every date in it', async () => {
  const date = fc.date({ min: new Date('2020-01-01'), max: new Date('2030-01-01'), noInvalidDate: true })
  const property = fc.property(fc.tuple(date, date, date), (dates) => {
    const [first, between, last] = dates.map((one) => one.toISOString()).sort()
    expect(periodTerms(between).filter((term) => periodsCovering(first, last).includes(term))).toHaveLength(1)
  })
  await fc.assert(property, { seed: 1 })
})
