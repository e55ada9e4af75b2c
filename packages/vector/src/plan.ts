// Chooses a screen from a sample of the data and the size of the job. Costs are in rough processor
// cycles for one query. Only their order matters, and a poor choice costs time, never accuracy.
import { type Directions, findDirections } from './directions.js'
import { PRODUCT } from './geometry.js'
import { LEAF, MOST_REGIONS, PANEL, paddedLength } from './program.js'
import { openStore, type Screen, type Shape, type Store } from './store.js'
import { survivalRates } from './survival.js'

/** The coordinates that each level of a projected screen adds. */
const WIDTH = PANEL
const MOST_UNPROJECTED_DIMENSIONS = 1024

/** If the first level would let this share of the points by, sorting them would rule out no leaf. */
const LEAST_SURVIVAL_FOR_FLAT = 0.9
const FEWEST_REGIONS = 16

/** Neighbours share leaves, so a leaf survives about this many times as often as a point. */
const LEAF_ODDS = 5

/** The leaves that every query visits for its first limit, however few points survive. */
const SEED_LEAVES = 32

/** The second, slower search for directions is made only if the first leaves this much work. */
const [FEW_DIRECTIONS, MANY_DIRECTIONS] = [96, 320]
const WORK_WORTH_MORE_DIRECTIONS = 4e9

type Layout = Omit<Screen, 'regionLeaves'> & { readonly flat?: boolean }

/** Returns the screen to build, with its basis already stored, or undefined if none would pay. */
export function planScreen(store: Store, queries: number): Screen | undefined {
  const { count, dimensions } = store
  if (store.geometry.kind === PRODUCT) return fit(store, { ...unprojected(store, 1), flat: true })
  if (dimensions <= WIDTH) return fit(store, unprojected(store, 0.05))

  // With so few dimensions, all of them come cheap.
  const few = dimensions <= 1.5 * FEW_DIRECTIONS ? paddedLength(dimensions) : FEW_DIRECTIONS
  let directions = findDirections(store, few)
  if (!directions) return undefined
  let survival = survivalRates(directions.trial, count)
  const left = survival[survival.length - 1]
  const work = queries * left * verifyingCost(store)
  // If the first directions rule out next to nothing, there is no structure for more to find.
  if (few < dimensions && left < 0.95 && work > WORK_WORTH_MORE_DIRECTIONS) {
    directions = findDirections(store, MANY_DIRECTIONS) ?? directions
    survival = survivalRates(directions.trial, count)
  }

  const layouts = projectedLayouts(store, survival, queries)
  const flat = survival[0] >= LEAST_SURVIVAL_FOR_FLAT || dimensions > MOST_UNPROJECTED_DIMENSIONS
  layouts.push({ ...unprojected(store, flat ? 1 : survival[0]), flat })
  for (const layout of layouts.sort((a, b) => a.cost - b.cost)) {
    if (layout.cost > unscreenedCost(store)) break
    const screen = fit(store, layout)
    if (screen?.projected) storeBasis({ ...store, screen }, directions, screen.levels * WIDTH)
    if (screen) return screen
  }
  return undefined
}

/** What no screen saves: taking in the query, and measuring its true neighbours. */
export function queryCost({ dimensions }: Shape): number {
  return 25 * dimensions
}

function unscreenedCost({ count, dimensions }: Shape): number {
  return count * (dimensions / 8 + 10)
}

/** Whatever a store has built so far. */
export function scanCost(shape: Shape, store?: Store): number {
  if (store?.screen) return store.screen.cost
  const isPlain = !shape.geometry.exact && !store?.sketched
  return isPlain ? shape.count * (4 * shape.dimensions + 100) : unscreenedCost(shape)
}

function unprojected(shape: Shape, survival: number): Layout {
  const width = shape.dimensions + (shape.dimensions % 2)
  return { levels: 1, width, projected: false, cost: levelCost(shape, width, survival) }
}

function projectedLayouts(shape: Shape, survival: readonly number[], queries: number): Layout[] {
  // An index that has had this many queries will probably get more.
  const projections = 1 + shape.count / Math.max(queries, shape.count / 8)
  let screening = 0
  return survival.map((rate, level) => {
    // The first level sees the leaves that their gaps leave open, for which its own rate stands in.
    screening += levelCost(shape, WIDTH, survival[Math.max(level - 1, 0)])
    screening += (projections * WIDTH * shape.dimensions) / 14
    const cost = screening + rate * verifyingCost(shape)
    return { levels: level + 1, width: WIDTH, projected: true, cost }
  })
}

function levelCost({ count }: Shape, width: number, survival: number): number {
  return (SEED_LEAVES + (count / LEAF) * Math.min(1, LEAF_ODDS * survival)) * (2.4 * width + 20)
}

/** If every point survived. */
function verifyingCost(shape: Shape): number {
  return shape.count * (shape.dimensions / 5 + 40)
}

/** The screen with as many regions as the arena has room for, if it has room at all. */
function fit(store: Store, { flat, ...layout }: Layout): Screen | undefined {
  for (let regions = MOST_REGIONS; regions >= FEWEST_REGIONS; regions /= 2) {
    const regionLeaves = Math.max(4, 2 ** Math.ceil(Math.log2(store.count / LEAF / regions)))
    const screen = { ...layout, regionLeaves: flat ? 0 : regionLeaves }
    // The program's loads may run a little past the end.
    if (openStore({ ...store, screen }, 0).used + 64 <= store.arena.size) return screen
  }
  return undefined
}

function storeBasis(store: Store, { vectors }: Directions, count: number): void {
  const { exports, floats } = openStore(store, 0).instance
  const length = paddedLength(store.dimensions)
  for (let i = 0; i < count; i++) {
    floats.set(vectors.subarray(i * length, (i + 1) * length), exports.doublesAddress() >>> 2)
    exports.setBasisVector(i)
  }
  exports.measureBasis()
}
