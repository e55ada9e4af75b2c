import { blendedScanner, type Rule, zip } from './blended-scanner.js'
import type { Kernel, PointSet } from './kernel.js'
import { portable } from './recipe.js'
import { combinatorRecipe } from './recipes.js'
import type { Points } from './search.js'

type Query = readonly unknown[]

interface BlendedSet<T> extends PointSet<T, Query> {
  readonly sets: readonly PointSet<T, unknown>[]
}

/** Puts a part whose cost is unknown after those that have a kernel. */
const ASSUMED_COST = 50

/** The kernel of a sum or a maximum. Each part packs the points in its own way. */
export function blendedKernel<T>(
  rule: Rule,
  kernels: readonly Kernel<T, unknown>[],
): Kernel<T, Query> {
  const partOf = (like: PointSet<T, Query> | undefined, i: number) =>
    (like as BlendedSet<T> | undefined)?.sets[i]

  /** If one part cannot hold all the points, the others take no more than it did. */
  function packAll(points: Points<T>, from: number, like?: PointSet<T, Query>): BlendedSet<T> {
    const sets = kernels.map((kernel, i) => kernel.pack(points, from, partOf(like, i)))
    const size = Math.min(...sets.map((set) => set.size))
    if (sets.every((set) => set.size === size)) return blendedSet(rule, sets)
    return packAll({ length: from + size, at: (i) => points.at(i) }, from, like)
  }

  return {
    plain: kernels.every(({ plain }) => plain),
    pack: packAll,
    admit: (point, role, like) =>
      kernels.map((kernel, i) => kernel.admit(point, role, partOf(like, i))),
    snapshot(queries, like, threads) {
      const columns = kernels.map((kernel, i) => kernel.snapshot(queries, partOf(like, i), threads))
      const zipped = zip(columns.map(({ value }) => value))
      return portable(zipped, () => combinatorRecipe('zipped', undefined, columns))
    },
  }
}

function blendedSet<T>(rule: Rule, sets: readonly PointSet<T, unknown>[]): BlendedSet<T> {
  const { size } = sets[0]
  // Every part is packed again from these points, and one part's copy may lack what another reads.
  const keeper = sets.find(({ copies }) => !copies) ?? sets[0]
  return {
    sets,
    size,
    cost: (queries) =>
      sets.reduce((sum, set, i) => {
        const column = queries && {
          length: queries.length,
          at: (row: number) => queries.at(row)?.[i],
        }
        return sum + set.cost(column)
      }, 0),
    borrows: sets.some(({ borrows }) => borrows),
    copies: keeper.copies,
    whyUncopyable: () => sets.map((set) => set.whyUncopyable?.()).find(Boolean),
    point: (slot) => keeper.point(slot),
    scanner(scans) {
      const parts = sets.map((set) => set.scanner(scans, true))
      const blend = {
        rule,
        size,
        costs: sets.map((set) => set.cost()).map((cost) => (cost < Infinity ? cost : ASSUMED_COST)),
      }
      const scanners = parts.map(({ value }) => value)
      return portable(blendedScanner(blend, scanners), () =>
        combinatorRecipe('blended', blend, parts),
      )
    },
  }
}
