import { Random } from 'fast-check'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Seeded values of an arbitrary, at once and with no bias towards small ones. */
export function sample(arbitrary, length, seed = 1) {
  const generator = xoroshiro128plus(seed)
  // The first numbers from nearby seeds are alike.
  generator.jump()
  const random = new Random(generator)
  return Array.from({ length }, () => arbitrary.generate(random, undefined).value)
}
