import { type Collector, Relay, type Scanner } from '@nigh/metric-space'
import { isLatest, type Mount } from '@nigh/runtime'
import { BATCH, current, type Exports, limitOf, STEPS } from './program.js'
import type { Rule } from './rule.js'
import type { Sequence } from './sequence.js'
import { layoutOf, openStore, type Store, viewsOf } from './store.js'
import { Symbols } from './symbols.js'

export function createScanner(store: Store, rule: Rule, thread: number): Scanner<Sequence> {
  const { alphabet } = store
  const layout = layoutOf(store)
  const query = new Symbols()
  const measureSlot = createMeasure(store, rule, query)
  const reach = (limit: number): number => rule.reach(limit, query.length)
  // Where the program only screens, what it offers is measured on the way to the collector.
  const relay = (to: Collector): Collector =>
    rule.measure ? new Relay(to, reach, measureSlot) : to
  const numberOf = (token: unknown): number => alphabet.get(token) ?? alphabet.size
  let aimed: Mount<Exports> | undefined

  /** The program, with the query loaded: again, if this thread has worked on anything else since. */
  function load(): Mount<Exports> {
    if (!aimed || !isLatest(aimed)) {
      aimed = openStore(store, layout, thread)
      const { instance, workspace } = aimed
      const at = workspace + layout.query
      for (let i = 0; i < query.length; i++) instance.integers[at / 4 + i] = query.values[i]
      instance.exports.aim(at, query.length, workspace)
      if (!rule.measure || rule.sieve) {
        const { masks, workspaceSize, edge } = layout
        instance.exports.aimToMeasure(
          at,
          query.length,
          workspace + masks,
          workspaceSize - masks,
          workspace + edge,
          STEPS[rule.sieve ?? 'measure'],
        )
      }
    }
    return aimed
  }

  function ready(collector: Collector): Mount<Exports> {
    const aimed = load()
    current.collector = relay(collector)
    current.relayedTo = collector
    const { selective, k } = collector
    aimed.instance.exports.setCollector(limitOf(current.collector), selective, k < Infinity)
    return aimed
  }

  const scanner: Scanner<Sequence> = {
    aim(sequence) {
      query.read(rule.spell?.(sequence) ?? sequence, numberOf)
      aimed = undefined
    },
    measure: rule.measure
      ? (slot, limit) => measureSlot(slot, 0, limit)
      : (slot, limit) => load().instance.exports.measureOne(slot, limitOf({ limit })),
    scan(from, to, collector) {
      ready(collector).instance.exports.scan(from, to)
      current.collector = current.relayedTo = undefined
    },
    gather(slots, count, collector) {
      const { instance, workspace } = ready(collector)
      for (let first = 0; first < count; first += BATCH) {
        const length = Math.min(BATCH, count - first)
        for (let i = 0; i < length; i++) instance.integers[workspace / 4 + i] = slots[first + i]
        instance.exports.gather(length)
      }
      current.collector = current.relayedTo = undefined
    },
    scanAll(queries, collectors) {
      queries.forEach((sequence, i) => {
        scanner.aim(sequence)
        scanner.scan(0, store.count, collectors[i])
      })
    },
  }
  return scanner
}

/** The rule's own measure, from the query to a slot of which some symbols are known to be unmatched. */
function createMeasure(
  store: Store,
  { measure, least }: Rule,
  query: Symbols,
): (slot: number, unmatched: number, limit: number) => number {
  if (!measure) return () => Infinity
  const [starts, symbols] = viewsOf(store, layoutOf(store))
  const point = new Symbols()
  return (slot, unmatched, limit) => {
    const start = starts[slot]
    const length = starts[slot + 1] - start
    if (least) {
      const common = Math.min(Math.max(length, query.length) - unmatched, length, query.length)
      if (least(common, query.length, length) > limit) return Infinity
    }
    const values = point.reset(length)
    for (let i = 0; i < length; i++) values[i] = symbols[start + i]
    return measure(query, point, limit)
  }
}
