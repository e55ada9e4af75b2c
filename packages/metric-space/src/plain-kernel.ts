import { survivesCloning } from './cloning.js'
import type { Witness } from './import-distance.js'
import type { Kernel, PointSet } from './kernel.js'
import { flipPlain, type Plain, plainScanner } from './plain-scanner.js'
import { portable, type Recipe } from './recipe.js'
import { recipe } from './recipes.js'
import { listFrom } from './search.js'

interface PlainOptions {
  /** Makes the distance in a worker. */
  readonly recipe?: Recipe
  readonly flipped?: boolean
}

/** The kernel of a distance that has none. It keeps the points themselves, not copies. */
export function plainKernel<T>(distance: Plain<T>, options: PlainOptions = {}): Kernel<T> {
  const { flipped = false } = options
  const measure = flipped ? flipPlain(distance) : distance
  return {
    plain: true,
    pack(given, from): PointSet<T> {
      const points = listFrom(given, from)
      const point = (slot: number): T => points[slot]
      let witnesses: Witness<T>[] | false | undefined
      function write(): Recipe | undefined {
        witnesses ??=
          !!options.recipe && survivesCloning(points) && witnessesAmong(points, distance)
        return witnesses ? recipe('plain', { points, flipped, witnesses }, [options]) : undefined
      }
      return {
        size: points.length,
        borrows: points.some((each) => typeof each === 'object'),
        cost: () => Infinity,
        point,
        scanner: () => portable(plainScanner(measure, point, points.length), write),
      }
    },
    admit: (point) => point,
    snapshot(given) {
      const queries = listFrom(given, 0)
      return portable(queries, () =>
        options.recipe && survivesCloning(queries) ? recipe('list', queries) : undefined,
      )
    },
  }
}

const MOST_WITNESSES = 32

function witnessesAmong<T>(points: readonly T[], distance: Plain<T>): Witness<T>[] {
  const count = Math.min(points.length, MOST_WITNESSES)
  const spread = (i: number): T => points[Math.floor(((i % count) * points.length) / count)]
  return Array.from({ length: count }, (_, i) => {
    const [query, point] = [spread(i), spread(i + 1)]
    return [query, point, distance(query, point)]
  })
}
