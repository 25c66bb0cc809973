// Times searches and thread reads beside a page listing, over REST on each database, with one large inbox.
import assert from 'node:assert/strict'
import { openDatabase } from '../../../core/src/database/open.ts'
import { silentLogger } from '../../../core/src/log.ts'
import { readCoreSettings } from '../../../core/src/settings.ts'
import { startServer, type TestServer } from '../server.ts'
import type { Engine } from '../storage.ts'
import type { Table } from './markdown.ts'
import { chosen, type Options, onEachEngine, type Suite, scaled } from './suite.ts'
import { NO_RATE_LIMITS } from './targets.ts'
import { median, timed } from './timing.ts'

const MESSAGES = 100_000
const THREAD_LENGTH = 10
const SAMPLES = 30

// 40 words from a skewed vocabulary: w1 is in nearly every mail, w150 in about 3% and w5000 in 0.1%.
const SEED = `with mail as materialized (
    select n, gen_random_uuid() as content_id, timestamp '2026-01-01' + n * interval '5 minutes' as at,
      'Order ORD-' || n || ' 请查收发票 ' || case when n < $2::int / 2 then 'former ' else '' end ||
      (select string_agg('w' || floor(10000 ^ random()), ' ') from generate_series(1, 40) where n > 0) as text
    from generate_series(1, $2::int) n),
  chunks as (
    insert into content_chunks (content_id, n, raw, body, written_at)
    select content_id, 0, '', convert_to(json_build_object('text', text, 'attachments', '[]'::json,
      'html', repeat('<p>' || text || '</p>', 10))::text, 'utf8'), at from mail)
  insert into messages (identity_id, content_id, origin, received_at, size, fingerprint, thread_id, "from",
    from_address, "to", subject, date, snippet, folded_from, folded_subject, has_otp, automatic, source, seen, labels)
  select id, content_id, 'smtp', at, 3000, n, 'thr_' || n % ($2::int / ${THREAD_LENGTH}), 's' || n % 500 || '@shop.example',
    '', address, 'Your order', to_char(at, 'YYYY-MM-DD"T"HH24:MI:SS".000Z"'), left(text, 140), '', '', false, false,
    'external', n % 10 > 0, case when n % 200 = 0 then array['billing'] end
  from mail, identities where address = $1 order by n`

async function seed(server: TestServer, address: string, messages: number): Promise<void> {
  await server.stop()
  const db = await openDatabase(readCoreSettings({ ...server.storage.settings }), silentLogger)
  await db.query(SEED, [address, messages])
  await db.query('analyze')
  await db.close()
  await server.start()
}

async function measure(engine: Engine, options: Options): Promise<Table> {
  const messages = scaled(options, MESSAGES, 100)
  await using server = await startServer({ engine, env: NO_RATE_LIMITS })
  const [{ client, address }, small] = [await server.identity(), await server.identity()]
  await server.deliver(small.address, { text: 'Order w1' })
  await seed(server, address, messages)
  const list = (filters: object) => () => client.listMessages({ address, ...filters })
  // On a busy machine the first search can outlast the client's patience. The second takes over.
  const first = list({ q: 'order' })
  const indexingMs = await timed(() => first().catch(first))
  const title = `Search among ${messages} messages, ${engine.name}, indexed in ${(indexingMs / 1000).toFixed(0)} s`
  assert.match(
    (await list({ q: `ORD-${messages}` })()).messages[0]?.snippet ?? '',
    new RegExp(`ORD-${messages} `),
  )
  assert.deepEqual((await list({ q: 'absent' })()).messages, [])

  const cases: Record<string, () => Promise<{ messages: unknown[] }>> = {
    'a word in every mail': list({ q: 'order' }),
    'a word in 3%': list({ q: 'w150' }),
    'a word in 0.1%': list({ q: 'w5000' }),
    'a word in the older half': list({ q: 'former' }),
    'a word in none': list({ q: 'absent' }),
    'an order number': list({ q: 'ORD-1234' }),
    Chinese: list({ q: '发票' }),
    'a sender': list({ from: 's7@shop.example' }),
    'a word, unread': list({ q: 'w1', unread: true }),
    'a label': list({ label: 'billing' }),
    'an early day': list({ after: '2026-01-03', before: '2026-01-04' }),
    'a common word and a rare label': list({ q: 'order', label: 'billing' }),
    'a common word and an early day': list({ q: 'order', after: '2026-01-03', before: '2026-01-04' }),
    'a common word and an early month': list({ q: 'order', before: '2026-02-01' }),
    'a thread': () => client.readThread({ address, threadId: 'thr_7' }),
    'another, small inbox': () => small.client.listMessages({ address: small.address, q: 'order w1' }),
  }
  const rows: Table['rows'] = []
  for (const [name, call] of chosen(options, Object.entries(cases), ([name]) => name)) {
    // The two take turns, so that other load on the machine weighs on both alike.
    const times: [number[], number[]] = [[], []]
    for (let n = 0; n < scaled(options, SAMPLES); n++) {
      times[0].push(await timed(call))
      times[1].push(await timed(list({})))
    }
    const [ms, listingMs] = [median(times[0]), median(times[1])]
    const found = (await call()).messages.length
    rows.push({ Search: name, Found: found, 'p50 ms': ms, 'Times a listing': ms / listingMs })
  }
  return { title, rows }
}

export const search: Suite = onEachEngine(measure)
