// What workers import for combinators. It is apart, so that a bundle without them can leave it out.
import { type Blend, blendedScanner, zip } from './blended-scanner.js'
import type { Scanner } from './kernel.js'
import type { RecipeContext } from './recipe.js'
import { scaledScanner } from './relay.js'
import type { Points } from './search.js'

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
