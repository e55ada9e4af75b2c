// Chooses a screen from a sample of the data and the size of the job. Costs are in rough processor
// cycles for one query. Only their order matters, and a poor choice costs time, never accuracy.
import { type Directions, findDirections } from './directions.js'
import { LEAF, MOST_REGIONS, PANEL, paddedLength } from './program.js'
import { canSketch, openStore, type Screen, type Store } from './store.js'

/** The coordinates that each level of a projected screen adds. */
const WIDTH = PANEL
const MOST_UNPROJECTED_DIMENSIONS = 1024
const FEWEST_REGIONS = 16
const TYPICAL_K = 10

/** Neighbours share leaves, so a leaf survives about this many times as often as a point. */
const LEAF_ODDS = 5

type Layout = Pick<Screen, 'levels' | 'width' | 'projected'>

/** Returns the screen to build, with its basis already stored, or undefined if none would pay. */
export function planScreen(store: Store, queries: number): Screen | undefined {
  const { count, dimensions } = store
  const unprojected = { levels: 1, width: dimensions + (dimensions % 2), projected: false }
  if (dimensions <= WIDTH) return fit(store, unprojected)

  const directions = findDirections(store)
  const survival = survivalRates(directions, count)
  const leafCost = (width: number, odds: number): number =>
    (count / LEAF) * Math.min(1, LEAF_ODDS * odds) * (2.25 * width + 10)

  let best: Screen | undefined
  let least = count * (dimensions / 10 + 10)
  function consider(layout: Layout, cost: number): void {
    const screen = cost < least ? fit(store, layout) : undefined
    if (!screen) return
    best = screen
    least = cost
  }

  if (dimensions <= MOST_UNPROJECTED_DIMENSIONS) {
    consider(unprojected, leafCost(dimensions, survival[0]))
  }
  // An index that has had this many queries will probably get more.
  const projections = 1 + count / Math.max(queries, count / 8)
  let cascade = leafCost(WIDTH, survival[0])
  survival.forEach((rate, level) => {
    const verifying = rate * count * (canSketch(store) ? dimensions / 5 + 40 : dimensions + 20)
    const projecting = (projections * (level + 1) * WIDTH * dimensions) / 14
    consider({ levels: level + 1, width: WIDTH, projected: true }, cascade + verifying + projecting)
    cascade += leafCost(WIDTH, rate)
  })
  if (best?.projected) storeBasis({ ...store, screen: best }, directions, best.levels * WIDTH)
  return best
}

/** The screen with as many regions as the arena has room for, if it has room at all. */
function fit(store: Store, layout: Layout): Screen | undefined {
  for (let regions = MOST_REGIONS; regions >= FEWEST_REGIONS; regions /= 2) {
    const regionLeaves = Math.max(4, 2 ** Math.ceil(Math.log2(store.count / LEAF / regions)))
    const screen = { ...layout, regionLeaves }
    // The program's loads may run a little past the end.
    if (openStore({ ...store, screen }, 0).used + 64 <= store.arena.size) return screen
  }
  return undefined
}

/** For each level, the share of held-out pairs whose bound is within a likely final limit. */
function survivalRates({ count, trial }: Directions, points: number): number[] {
  const { size, probes, coordinates, products, squaredLengths } = trial
  const levels = count / WIDTH
  const residuals = new Float32Array(size * levels)
  for (let point = 0; point < size; point++) {
    let rest = squaredLengths[point]
    for (let i = 0; i < count; i++) {
      rest -= coordinates[point * count + i] ** 2
      if (i % WIDTH === WIDTH - 1) residuals[(point * count + i + 1) / WIDTH - 1] = Math.sqrt(Math.abs(rest))
    }
  }

  const survivors = new Array<number>(levels).fill(0)
  for (let probe = 0; probe < probes; probe++) {
    const squares = squaredLengths.map(
      (own, point) => own + squaredLengths[probe] - 2 * products[probe * size + point],
    )
    const limit = squaredLimit(squares.sort().subarray(1), points)
    for (let point = 0; point < size; point++) {
      let covered = 0
      for (let level = 0; level < levels && point !== probe; level++) {
        for (let i = level * WIDTH; i < (level + 1) * WIDTH; i++) {
          covered += (coordinates[probe * count + i] - coordinates[point * count + i]) ** 2
        }
        const rest = residuals[probe * levels + level] - residuals[point * levels + level]
        if (covered + rest * rest > limit) break
        survivors[level]++
      }
    }
  }
  return survivors.map((total) => total / (probes * size))
}

/**
 * Extrapolates from a probe's sorted squared distances in the sample to that of its k-th neighbour
 * among all the points, supposing that distance grows as a power of rank.
 */
function squaredLimit(squares: Float32Array, points: number): number {
  const [near, far] = [Math.max(squares[1], 1), Math.max(squares[15], 1)]
  const rank = (TYPICAL_K * squares.length) / points
  return near * (far / near) ** (Math.log(rank / 2) / Math.log(16 / 2))
}

function storeBasis(store: Store, { vectors }: Directions, count: number): void {
  const { exports, floats } = openStore(store, 0).instance
  const length = paddedLength(store.dimensions)
  for (let i = 0; i < count; i++) {
    floats.set(vectors.subarray(i * length, (i + 1) * length), exports.inboxAddress() >>> 2)
    exports.setBasisVector(i)
  }
  exports.measureBasis()
}
