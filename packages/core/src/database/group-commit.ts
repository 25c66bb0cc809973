interface Entry<Item, Result> {
  item: Item
  resolve(result: Result): void
  reject(error: unknown): void
}

/**
 * Items that come in while one batch is being committed form the next, so that many share one fsync.
 * `commit` gives one result for each item. A batch that fails is tried item by item, so none fails another.
 */
export function groupCommit<Item, Result>(
  maxBatch: number,
  commit: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Array<Entry<Item, Result>> = []
  let draining = false

  async function settle(batch: Array<Entry<Item, Result>>): Promise<void> {
    try {
      const results = await commit(batch.map(({ item }) => item))
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result)
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error)
      else await Promise.all(batch.map((entry) => settle([entry])))
    }
  }

  async function drain(): Promise<void> {
    draining = true
    while (waiting.length > 0) await settle(waiting.splice(0, maxBatch))
    draining = false
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject })
      if (!draining) void drain()
    })
}
