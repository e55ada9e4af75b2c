import { survivesCloning } from './cloning.js'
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
    pack(given, from): PointSet<T> {
      const points = listFrom(given, from)
      const point = (slot: number): T => points[slot]
      let cloneable: boolean | undefined
      function write(): Recipe | undefined {
        cloneable ??= options.recipe && survivesCloning(points)
        return cloneable ? recipe('plain', { points, flipped }, [options]) : undefined
      }
      return {
        size: points.length,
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
