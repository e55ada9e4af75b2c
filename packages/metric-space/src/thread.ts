// What workers import. The build inlines it as `generated/thread.ts`.
import { type Blend, blendedScanner, zip } from './blended-scanner.js'
import { checkWitnesses, type Witness } from './import-distance.js'
import type { Scanner } from './kernel.js'
import { flipPlain, type Plain, plainScanner } from './plain-scanner.js'
import type { RecipeContext } from './recipe.js'
import { scaledScanner } from './relay.js'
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

export function scaled<T>(factor: number, { parts }: RecipeContext<[Scanner<T>]>): Scanner<T> {
  return scaledScanner(parts[0], factor)
}

export function blended(
  blend: Blend,
  { parts }: RecipeContext<Scanner<unknown>[]>,
): Scanner<readonly unknown[]> {
  return blendedScanner(blend, parts)
}

export function zipped(
  _: undefined,
  { parts }: RecipeContext<Points<unknown>[]>,
): Points<readonly unknown[]> {
  return zip(parts)
}
