import { checkOptions, type Index, type Points, show } from '@nigh/metric-space'
import { KeyedIndex } from '../keyed.js'
import { Packer } from '../packer.js'
import { type RecallOptions, recallAmong, sampleFor } from '../recall.js'
import type { HnswTuning, LshTuning } from '../settings.js'
import { Shell } from '../shell.js'
import type { NodeGuide } from './node-guide.js'
import { plotCourse } from './pursuit.js'

/** The option that was set, if the index is large enough to need one, and the recall that it gave. */
export type Tuned = HnswTuning & LshTuning & { readonly recall: number }

/** Near enough: recall is only an estimate. */
const PRECISION = 1.08

/**
 * Sets an approximate index's `ef` or `candidates` to about the least that finds this share of the
 * queries' true neighbours. It is saved with the index.
 */
export async function tuneRecall<T, Query, Key, Own>(
  given: Index<T, Query, Own> | KeyedIndex<Key, T, Query, Own>,
  queries: Points<NoInfer<Query>>,
  recall: number,
  options: Omit<RecallOptions, 'filter'> = {},
): Promise<Tuned> {
  const segments = Shell.segmentsOf(Object(given instanceof KeyedIndex ? given.index : given))
  if (!segments?.guide) throw new TypeError('tuneRecall() takes an index that hnsw() or lsh() made')
  if (typeof recall !== 'number' || !(recall > 0 && recall <= 1))
    throw new RangeError(`recall must be a number above 0 and at most 1, not ${show(recall)}`)
  const { packer } = segments
  const name = packer.settings.structure === 'hnsw' ? 'ef' : 'candidates'
  checkOptions(options, ['k', 'sample', 'signal', 'threads'], 'tuneRecall')
  const { asked, k, batch } = sampleFor<Query, number>(queries, options)
  const frozen = segments.copy()
  const index = new Shell(frozen)
  const truth = await index.nearestAll(asked, k, { ...batch, [name]: Infinity })
  const recallAt = async (effort: number): Promise<number> =>
    recallAmong(await index.nearestAll(asked, k, { ...batch, [name]: effort }), truth)

  // Once a search would look at every point it scans, so this ends.
  let [low, high] = [0, k]
  let reached = await recallAt(high)
  for (; reached < recall; reached = await recallAt(high)) [low, high] = [high, 2 * high]
  while (low > 0 && high > Math.ceil(low * PRECISION)) {
    const middle = Math.round(Math.sqrt(low * high))
    const measured = await recallAt(middle)
    if (measured < recall) low = middle
    else [high, reached] = [middle, measured]
  }
  frozen.guide?.release()
  // Where even the least effort is a scan, it says nothing of what more points will need.
  const { finder, roster } = (segments.guide as NodeGuide<unknown>).chart
  const scout = finder.scout()?.value
  const scopes = segments.list.map((segment) => segment.scope())
  if (!scout || !plotCourse(scout, roster, scopes, k, k)) return { recall: reached }
  segments.packer = new Packer(packer.distance, { ...packer.settings, [name]: high })
  return { [name]: high, recall: reached }
}
