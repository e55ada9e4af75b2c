// Shape context from end to end. The definition and the kernel differ only in their solver.
import { Canvas } from '../canvas.js'
import type { Size } from '../image.js'
import type { Gauge } from '../method.js'
import { Windows } from './appearance.js'
import { DESCRIPTION_LENGTH, describe, sortIntoBins } from './contexts.js'
import { MOST_POINTS, type Outline, outlineOf } from './outline.js'
import { FULL_COST, type Solver, STRIDE } from './solver.js'
import { Spline } from './spline.js'

type Place = readonly [x: number, y: number]

export interface Matching {
  /** shape + 1.6 × appearance + 0.3 × bending. */
  readonly distance: number
  readonly shape: number
  readonly appearance: number
  readonly bending: number
  /** The points on each outline, in pixels, and where the query's were bent to. */
  readonly query: Place[]
  readonly point: Place[]
  readonly bent: Place[]
  /** Positions in `query` and in `point`. Some points of each have no match. */
  readonly matches: (readonly [query: number, point: number])[]
}

type Terms = Pick<Matching, 'shape' | 'appearance' | 'bending'>

/** By round. The first matches are poor, so they get a fit that is nearly affine. */
const STIFFNESSES = [1000, 1, 1]

/** Up to this share of the points may go unmatched, at this cost. */
const [DUMMY_SHARE, DUMMY_COST] = [0.25, FULL_COST / 4]

export class ShapeGauge implements Gauge {
  private readonly canvases: Canvas[]
  private readonly windows = [new Windows(), new Windows()]
  private readonly bins = [0, 1].map(() => new Uint8Array(MOST_POINTS * MOST_POINTS))
  /** The query's, before it is bent. */
  private readonly description = new Float32Array(DESCRIPTION_LENGTH)
  private outline!: Outline
  private spline!: Spline
  /** Of the query's points, in the last round. */
  private partners: Int32Array = new Int32Array(0)

  constructor(
    size: Size,
    private readonly solver: Solver,
  ) {
    this.canvases = [new Canvas(size, 1), new Canvas(size, 1)]
  }

  aim(query: Uint8Array): void {
    this.outline = outlineOf(this.canvases[0].draw(query))
    this.spline = new Spline(this.outline)
    sortIntoBins(this.outline, this.bins[0])
    describe(this.outline, this.bins[0], undefined, this.description)
  }

  measure(point: Uint8Array): number {
    return totalOf(this.compare(outlineOf(this.canvases[1].draw(point))))
  }

  match(point: Uint8Array): Matching {
    const other = outlineOf(this.canvases[1].draw(point))
    const terms = this.compare(other)
    const placesOf = ({ xs, ys }: Outline): Place[] => Array.from(xs, (x, i) => [x, ys[i]])
    return {
      distance: totalOf(terms),
      ...terms,
      query: placesOf(this.outline),
      point: placesOf(other),
      bent: placesOf(other.count > 0 ? this.spline.bent : this.outline),
      matches: [...this.partners.entries()].filter(([, partner]) => partner >= 0),
    }
  }

  private compare(other: Outline): Terms {
    const { outline, spline, solver, bins, windows, canvases } = this
    if (outline.count === 0 || other.count === 0) {
      const most = Number(outline.count !== other.count)
      return { shape: most, appearance: most, bending: 0 }
    }
    sortIntoBins(other, bins[1])
    let partners: Int32Array[] | undefined
    for (const stiffness of STIFFNESSES) {
      if (partners) {
        sortIntoBins(spline.bent, bins[0])
        describe(spline.bent, bins[0], partners[0], solver.query)
      } else solver.query.set(this.description)
      describe(other, bins[1], partners?.[1], solver.point)
      partners = pairUp(solver, outline.count, other.count)
      this.partners = partners[0]
      spline.fit(partners[0], other, stiffness)
    }

    const forth = cheapest(solver.costs, outline.count, STRIDE, other.count, 1)
    const back = cheapest(solver.costs, other.count, 1, outline.count, STRIDE)
    windows[0].sample(canvases[0], outline, spline.jacobians)
    windows[1].sample(canvases[1], other)
    return {
      shape: Math.max(forth.meanCost, back.meanCost),
      appearance: Math.max(
        windows[0].differenceFrom(windows[1], forth.partners),
        windows[1].differenceFrom(windows[0], back.partners),
      ),
      bending: spline.bending,
    }
  }
}

function totalOf({ shape, appearance, bending }: Terms): number {
  return shape + 1.6 * appearance + 0.3 * bending
}

/** For each side, each point's partner, or −1 if that is a dummy. */
function pairUp(solver: Solver, rows: number, columns: number): Int32Array[] {
  const size = Math.ceil(Math.max(rows, columns) * (1 + DUMMY_SHARE))
  solver.fillCosts(rows, columns)
  for (let row = 0; row < size; row++)
    solver.costs.fill(DUMMY_COST, row * STRIDE + (row < rows ? columns : 0), row * STRIDE + size)
  const forth = solver
    .assign(size)
    .subarray(0, rows)
    .map((column) => (column < columns ? column : -1))
  const back = new Int32Array(columns).fill(-1)
  for (let row = 0; row < rows; row++) if (forth[row] >= 0) back[forth[row]] = row
  return [forth, back]
}

/** For each point of one side, the cheapest of the other's, whether or not others pick it too. */
function cheapest(
  costs: Int32Array,
  count: number,
  step: number,
  others: number,
  otherStep: number,
): { partners: Int32Array; meanCost: number } {
  const partners = new Int32Array(count)
  let total = 0
  for (let i = 0; i < count; i++) {
    let least = costs[i * step]
    for (let j = 1; j < others; j++) {
      if (costs[i * step + j * otherStep] >= least) continue
      least = costs[i * step + j * otherStep]
      partners[i] = j
    }
    total += least
  }
  return { partners, meanCost: total / count / FULL_COST }
}
