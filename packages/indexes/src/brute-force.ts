import type { Distance, Index, Points } from '@nigh/metric-space'
import { recipe } from './recipes.js'
import { scan, scanCoverage } from './scan.js'
import { Shell } from './shell.js'

/** An exact index for any distance, which leaves all skipping of points to the distance's kernel. */
export function bruteForce<T>(distance: Distance<T>, points: Points<NoInfer<T>> = []): Index<T> {
  const structure = { walk: scan, recipe: recipe('bruteForce', undefined), coverage: scanCoverage }
  return new Shell(structure, distance, points)
}
