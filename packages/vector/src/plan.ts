// Chooses a screen from a sample of the data and the size of the job. Costs are in rough processor
// cycles for one query. Only their order matters, and a poor choice costs time, never accuracy.
import { type Directions, findDirections } from './directions.js'
import { LEAF, MOST_REGIONS, PANEL, paddedLength } from './program.js'
import { canSketch, openStore, type Screen, type Store } from './store.js'
import { survivalRates } from './survival.js'

/** The coordinates that each level of a projected screen adds. */
const WIDTH = PANEL
const MOST_UNPROJECTED_DIMENSIONS = 1024
const FEWEST_REGIONS = 16

/** Neighbours share leaves, so a leaf survives about this many times as often as a point. */
const LEAF_ODDS = 5

type Layout = Pick<Screen, 'levels' | 'width' | 'projected'>

/** Returns the screen to build, with its basis already stored, or undefined if none would pay. */
export function planScreen(store: Store, queries: number): Screen | undefined {
  const { count, dimensions } = store
  const unprojected = { levels: 1, width: dimensions + (dimensions % 2), projected: false }
  if (dimensions <= WIDTH) return fit(store, unprojected)

  const directions = findDirections(store)
  const survival = survivalRates(directions.trial, count)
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

function storeBasis(store: Store, { vectors }: Directions, count: number): void {
  const { exports, floats } = openStore(store, 0).instance
  const length = paddedLength(store.dimensions)
  for (let i = 0; i < count; i++) {
    floats.set(vectors.subarray(i * length, (i + 1) * length), exports.inboxAddress() >>> 2)
    exports.setBasisVector(i)
  }
  exports.measureBasis()
}
