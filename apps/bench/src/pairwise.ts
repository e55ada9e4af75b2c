// Times one distance beside one npm package in this process, which is new, and prints the two
// times in nanoseconds a call.
import { PAIRINGS } from './pairings.js'
import { median } from './statistics.js'

type Call = (a: never, b: never) => number

const [name, peerName] = process.argv.slice(2)
const { points, ours, peers } = PAIRINGS[name]
const items = points() as never[]
const theirs = await peers[peerName]()

// Tests check our values. This checks that the peer does the same job, corner cases aside: some
// do not round Jaro's transpositions down.
const pairs = items.flatMap((item, i) => (i % 2 === 0 ? [[item, items[i + 1]]] : []))
const alike = pairs.filter(([a, b]) => Math.abs(ours(a, b) - theirs(a, b)) <= 1e-5 * ours(a, b))
if (alike.length < 0.9 * pairs.length) {
  throw new Error(`${name}: ${peerName} agrees on only ${alike.length} of ${pairs.length} pairs`)
}

/** Each contender gets a loop of its own, as in a user's program, and so its own optimisation. */
const loopOver = (call: Call): (() => number) =>
  new Function(
    'call',
    'items',
    `/* ${call === ours} */ return () => {
      let sum = 0
      for (let i = 0; i < items.length; i += 2) sum += call(items[i], items[i + 1])
      return sum
    }`,
  )(call, items)

function time(loop: () => number): number {
  const start = performance.now()
  let passes = 0
  for (; performance.now() - start < 15; passes++) loop()
  return ((performance.now() - start) * 1e6) / ((passes * items.length) / 2)
}

const loops = [loopOver(ours), loopOver(theirs)]
const rounds = Array.from({ length: 15 }, () => loops.map(time)).slice(4)
console.log(JSON.stringify([0, 1].map((side) => median(rounds.map((round) => round[side])))))
