import { checkSeed } from '@nigh/metric-space'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Draws a whole number below `count`. */
export type Random = (count: number) => number

export function seeded(seed: number): Random {
  checkSeed(seed)
  const generator = xoroshiro128plus(seed)
  // Close seeds give alike numbers at first.
  generator.jump()
  return (count) => uniformInt(generator, 0, count - 1)
}

/** Shuffles in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random(last + 1)
    ;[items[last], items[other]] = [items[other], items[last]]
  }
  return items
}
