// A point's context is a histogram of where the outline's other points are, by angle and distance.
import { MOST_POINTS, type Outline } from './outline.js'

const [ANGLES, RINGS] = [12, 5]
const SECTORS = ANGLES * RINGS

/** The last is full if no point is in any sector, so that shares always sum to 1. */
export const BINS = SECTORS + 1

/**
 * A description has a row of `MOST_POINTS` float32 for each bin's share, and then for the two parts of
 * the direction along the edge.
 */
export const DESCRIPTION_LENGTH = (BINS + 2) * MOST_POINTS

const [TAN_30, TAN_60] = [1 / Math.sqrt(3), Math.sqrt(3)]

export function meanDistance({ count, xs, ys }: Outline): number {
  let total = 0
  for (let i = 1; i < count; i++) {
    for (let j = 0; j < i; j++)
      total += Math.sqrt((xs[j] - xs[i]) * (xs[j] - xs[i]) + (ys[j] - ys[i]) * (ys[j] - ys[i]))
  }
  return total / ((count * (count - 1)) / 2) || 1
}

/**
 * Writes the bin of point j as seen from point i at `j × MOST_POINTS + i`. Rings end at ⅛, ¼, ½, 1 and 2
 * times the mean distance. A point in none of them gets `SECTORS` or more.
 */
export function sortIntoBins(outline: Outline, bins: Uint8Array): void {
  const { count, xs, ys } = outline
  const unit = 64 / meanDistance(outline) ** 2
  for (let i = 0; i < count; i++) {
    bins[i * MOST_POINTS + i] = SECTORS
    for (let j = 0; j < i; j++) {
      const dx = xs[j] - xs[i]
      const dy = ys[j] - ys[i]
      const square = Math.min((dx * dx + dy * dy) * unit, 256)
      const ring = (33 - Math.clz32(square)) >> 1
      // Arithmetic takes the place of branches that would be mispredicted.
      const steepness =
        +(Math.abs(dy) > Math.abs(dx) * TAN_30) + +(Math.abs(dy) > Math.abs(dx) * TAN_60)
      const isUp = +(dy < 0)
      const slant = steepness + (+(dx < 0) ^ isUp) * (5 - 2 * steepness)
      bins[j * MOST_POINTS + i] = ring * ANGLES + slant + 6 * isUp
      bins[i * MOST_POINTS + j] = ring * ANGLES + slant + 6 - 6 * isUp
    }
  }
}

const counts = /* @__PURE__ */ new Uint8Array((SECTORS + ANGLES) * MOST_POINTS)
const shares = /* @__PURE__ */ new Float64Array(MOST_POINTS)

/** Only points that have a partner count, if `partners` is given. */
export function describe(
  { count, dxs, dys }: Outline,
  bins: Uint8Array,
  partners: Int32Array | undefined,
  out: Float32Array,
): void {
  counts.fill(0)
  shares.fill(0)
  for (let j = 0; j < count; j++) {
    if (partners && partners[j] < 0) continue
    for (let i = 0; i < count; i++) {
      const bin = bins[j * MOST_POINTS + i]
      counts[bin * MOST_POINTS + i]++
      shares[i] += +(bin < SECTORS)
    }
  }
  for (let i = 0; i < count; i++) {
    out[SECTORS * MOST_POINTS + i] = +(shares[i] === 0)
    shares[i] = 1 / (shares[i] || 1)
  }
  for (let start = 0; start < SECTORS * MOST_POINTS; start += MOST_POINTS) {
    for (let i = 0; i < count; i++) out[start + i] = counts[start + i] * shares[i]
  }
  out.set(dxs, BINS * MOST_POINTS)
  out.set(dys, (BINS + 1) * MOST_POINTS)
}
