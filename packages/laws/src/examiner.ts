import type { Neighbor, Pair } from '@nigh/metric-space'
import { haveSameContents } from './contents.js'
import type { Wanted } from './model.js'

/** Says what a search should have given. An approximate index is let off what it only missed. */
export class Examiner {
  /** The kind of search that is being examined. */
  subject = ''
  private readonly marks = new Map<string, { sum: number; count: number }>()

  constructor(private readonly isApproximate: boolean) {}

  /** The kind of search with the lowest mean recall so far. */
  get worst(): [subject: string, recall: number] | undefined {
    const means = [...this.marks].map(([subject, { sum, count }]): [string, number] => [
      subject,
      sum / count,
    ])
    return means.sort(([, a], [, b]) => a - b)[0]
  }

  /** `qualified` is everything that the search may give, in order. */
  expect<Item extends Neighbor | Pair>(
    found: readonly Item[] | undefined,
    qualified: readonly Item[],
    { k = Infinity, radius = Infinity }: Wanted,
  ): readonly Item[] {
    const best = qualified.slice(0, k)
    if (!this.isApproximate || !found) return best
    const isFull = radius < Infinity ? found.length <= k : found.length === best.length
    if (!isFull || !isSubsequence(found, qualified)) return best
    const edge = best.length < qualified.length ? (best.at(-1) as Item).distance : Infinity
    if (best.length > 0) {
      const { sum, count } = this.marks.get(this.subject) ?? { sum: 0, count: 0 }
      const recall = found.filter(({ distance }) => distance <= edge).length / best.length
      this.marks.set(this.subject, { sum: sum + recall, count: count + 1 })
    }
    return found
  }
}

function isSubsequence<Item>(some: readonly Item[], all: readonly Item[]): boolean {
  let matched = 0
  for (const item of all) if (haveSameContents(some[matched], item)) matched++
  return matched === some.length
}
