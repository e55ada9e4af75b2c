// Logarithms for screening, at a fraction of the cost of `Math.log`.
import type { Vector } from '@nigh/vector'

/** The most that a distribution's product with these logarithms falls short of the true one. */
export const LOG_ERROR = 1e-6

/** Raising a share to this only lowers the bound on KL, and keeps its logarithm in range. */
const LEAST_SHARE = 1e-12

/** The first 9 of a float32's 23 bits of fraction pick a line, and the rest a place along it. */
const LINES = 512
const PLACES = 16384

const float = /* @__PURE__ */ new Float32Array(1)
const bits = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ bufferOf(float))
const starts = /* @__PURE__ */ Float64Array.from({ length: LINES + 1 }, (_, line) =>
  Math.log1p(line / LINES),
)

export function writeLogarithms(shares: Vector, out: Float64Array): void {
  for (let i = 0; i < shares.length; i++) {
    float[0] = shares[i] + LEAST_SHARE
    const word = bits[0]
    const line = (word >> 14) & (LINES - 1)
    const along = (word & (PLACES - 1)) * (1 / PLACES)
    const start = starts[line]
    out[i] = ((word >> 23) - 127) * Math.LN2 + start + along * (starts[line + 1] - start)
  }
}

function bufferOf(view: Float32Array): ArrayBufferLike {
  return view.buffer
}
