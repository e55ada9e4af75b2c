import type { Distance, Index, Points } from '@nigh/metric-space'
import { bruteForce } from './brute-force.js'

/** The fastest exact index for this distance and these points. */
export function createIndex<T>(distance: Distance<T>, points: Points<NoInfer<T>> = []): Index<T> {
  return bruteForce(distance, points)
}
