// What workers import. The build inlines it as `generated/thread.ts`.
import { checkWitnesses, type Witness } from './import-distance.js'
import type { Scanner } from './kernel.js'
import { flipPlain, type Plain, plainScanner } from './plain-scanner.js'
import type { RecipeContext } from './recipe.js'
import type { Points } from './search.js'

export { importDistance } from './import-distance.js'

export function list<T>(items: readonly T[]): Points<T> {
  return items
}

export function plain<T>(
  {
    points,
    flipped,
    witnesses,
  }: { points: readonly T[]; flipped: boolean; witnesses: Witness<T>[] },
  { parts: [distance] }: RecipeContext<[Plain<T>]>,
): Scanner<T> {
  checkWitnesses(distance, witnesses)
  const measure = flipped ? flipPlain(distance) : distance
  return plainScanner(measure, (slot) => points[slot], points.length)
}
