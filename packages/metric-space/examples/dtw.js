// A plugin: dynamic time warping, from public exports alone. Copy it as a start for your own.
import { checkOptions, distance } from '@nigh/metric-space'

/** @typedef {ArrayLike<number>} Series */

/**
 * The root of the least sum of squared gaps along a path that pairs two series off in order. The
 * path may stray `window` steps farther from the diagonal than differing lengths force it to.
 * @param {{ window?: number }} [parameters]
 * @returns {import('@nigh/metric-space').Distance<Series, true>}
 */
export function dtw(parameters = {}) {
  checkOptions(parameters, ['window'], 'dtw')
  const { window = Infinity } = parameters
  if (!(window >= 0 && (Number.isInteger(window) || window === Infinity))) {
    throw new RangeError(`window must be a whole number of at least 0, not ${window}`)
  }
  return distance('dtw', (a, b, limit) => warp(a, b, window, limit), {
    symmetric: true,
    // Every setting goes here, or a worker would not know of it.
    parameters: { window },
    lowerBound,
    // A worker imports this file and calls `dtw(parameters)`, so batches use every core.
    module: import.meta.url,
  })
}

/** @param {Series} a @param {Series} b @param {number} window @param {number} limit */
function warp(a, b, window, limit) {
  if (!(a.length > 0 && b.length > 0)) throw new RangeError('A series needs at least one number')
  const behind = window + Math.max(a.length - b.length, 0)
  const ahead = window + Math.max(b.length - a.length, 0)
  // One row of the table: `costs[j]` is the best path that ends at b[j].
  const costs = new Array(b.length).fill(Infinity)
  for (let i = 0; i < a.length; i++) {
    const first = Math.max(0, i - behind)
    const last = Math.min(b.length - 1, i + ahead)
    let diagonal = first > 0 ? costs[first - 1] : i === 0 ? 0 : Infinity
    let cost = Infinity
    let least = Infinity
    for (let j = first; j <= last; j++) {
      cost = (a[i] - b[j]) ** 2 + Math.min(cost, diagonal, costs[j])
      diagonal = costs[j]
      costs[j] = cost
      least = Math.min(least, cost)
    }
    // Every path crosses every row, so this is the cut-off.
    if (Math.sqrt(least) > limit) return Infinity
  }
  return Math.sqrt(costs[b.length - 1])
}

/**
 * Every path pairs the two first values and the two last. Each value between them is paired with
 * something, which lies between the other series' extremes.
 * @param {Series} a @param {Series} b
 */
function lowerBound(a, b) {
  let low = Infinity
  let high = -Infinity
  for (let j = 0; j < b.length; j++) {
    if (b[j] < low) low = b[j]
    if (b[j] > high) high = b[j]
  }
  let sum = (a[0] - b[0]) ** 2
  for (let i = 1; i < a.length - 1; i++) sum += Math.max(a[i] - high, low - a[i], 0) ** 2
  if (a.length + b.length > 2) sum += (a[a.length - 1] - b[b.length - 1]) ** 2
  return Math.sqrt(sum)
}
