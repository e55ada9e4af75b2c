// A derived key's function has no name to compare, so a few of its distances are saved in its place.
import type { Distance, Index } from '@nigh/metric-space'

/** Two ids, and their distance as text, which keeps Infinity. */
export type Witness = readonly [number, number, string]

const MOST_WITNESSES = 8

export function witnessesOf<T>(index: Index<T>, distance: Distance<T>): Witness[] | undefined {
  if (!distance.name.includes('on(key,')) return undefined
  const ids = index.ids()
  const step = Math.ceil(ids.length / MOST_WITNESSES)
  const spread = ids.filter((_, i) => i % step === 0)
  return spread
    .slice(1)
    .map((id, i) => [spread[i], id, String(distance(index.point(spread[i]), index.point(id)))])
}

/** Engines differ in the last digits of some functions. */
export function bearOut<T>(
  witnesses: readonly Witness[],
  index: Index<T>,
  distance: Distance<T>,
): boolean {
  return witnesses.every(([a, b, text]) => {
    const [saved, now] = [Number(text), distance(index.point(a), index.point(b))]
    return now === saved || Math.abs(now - saved) <= 1e-9 * Math.min(now, saved)
  })
}
