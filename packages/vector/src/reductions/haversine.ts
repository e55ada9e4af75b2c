import type { Reduction } from '../reduction.js'
import { checkPair, checkVector, type Vector } from '../vector.js'

/** The Earth's mean radius, in kilometres. */
const RADIUS = 6371.0088
const DEGREE = Math.PI / 180

/** An arc grows with its chord, which is a straight line between two points in space. */
export function haversine(): Reduction {
  return {
    definition: define,
    bound: 2,
    embedding: {
      extra: 1,
      point(place, out) {
        const ring = Math.cos(place[0] * DEGREE)
        out[0] = ring * Math.cos(place[1] * DEGREE)
        out[1] = ring * Math.sin(place[1] * DEGREE)
        out[2] = Math.sin(place[0] * DEGREE)
      },
    },
    reach: () => (limit) => 2 * Math.sin(Math.min(limit / RADIUS, Math.PI) / 2) + 1e-14,
    check,
  }
}

function define(a: Vector, b: Vector): number {
  checkPair(a, b)
  if (!isPlace(a) || !isPlace(b)) {
    check(a, () => 'The first place')
    check(b, () => 'The second place')
  }
  const rings = Math.cos(a[0] * DEGREE) * Math.cos(b[0] * DEGREE)
  const across = Math.sin((a[1] - b[1]) * (DEGREE / 2)) ** 2
  const share = Math.sin((a[0] - b[0]) * (DEGREE / 2)) ** 2 + rings * across
  if (share < 0.999) return 2 * RADIUS * Math.asin(Math.sqrt(share))
  // Near the far side an arc sine loses half its digits, so this measures from the antipode.
  const along = Math.cos((a[1] - b[1]) * (DEGREE / 2)) ** 2
  const rest = Math.sin((a[0] + b[0]) * (DEGREE / 2)) ** 2 + rings * along
  return RADIUS * (Math.PI - 2 * Math.asin(Math.sqrt(rest)))
}

function isPlace(place: Vector): boolean {
  return (
    place.length === 2 &&
    Math.abs(place[0]) <= 90 &&
    typeof place[1] === 'number' &&
    Math.abs(place[1]) <= 360
  )
}

function check(place: Vector, name: () => string): void {
  if (isPlace(place)) return
  checkVector(place, name(), 2)
  throw new RangeError(
    `${name()} is [${place[0]}, ${place[1]}], but a place is [latitude, longitude] in degrees, within ±90 and ±360`,
  )
}
