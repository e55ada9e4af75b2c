import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Draws a number from 0 up to 1. */
export type Random = () => number

/** Each update has numbers of its own, by the id that it starts at, so no state needs saving. */
export function randomFor(seed: number, id: number): Random {
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1) ^ id)
  // Close seeds give alike numbers at first.
  generator.jump()
  return () => uniformFloat64(generator)
}

/** `count` of the nodes from `from` up to `to`, in a random order. */
export function shuffled(from: number, to: number, random: Random, count = to - from): Int32Array {
  const nodes = new Int32Array(to - from).map((_, i) => from + i)
  for (let i = 0; i < Math.min(count, nodes.length); i++) {
    const other = i + Math.floor(random() * (nodes.length - i))
    ;[nodes[i], nodes[other]] = [nodes[other], nodes[i]]
  }
  return nodes.subarray(0, count)
}
