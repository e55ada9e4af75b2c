// The cost of pairing points of two outlines, as `src/shape-context/solver.ts` defines it. A lane
// holds a point, so each sum is taken in the definition's order.

const BINS: i32 = 61
const FULL_COST: f64 = 16384

/** The bytes in a row of a description, and in a row of costs. */
const ROW: usize = 400
export const COST_ROW: usize = 512

export function fillCosts(query: usize, rows: i32, point: usize, columns: i32, costs: usize): void {
  const size: usize = columns << 2
  for (let i = 0; i < rows; i++, query += 4, costs += COST_ROW) {
    memory.fill(costs, 0, COST_ROW)
    for (let bin = 0; bin < BINS; bin++) {
      if (load<f32>(query + bin * ROW) === 0) continue
      const a = v128.load32_splat(query + bin * ROW)
      const shares = point + bin * ROW
      for (let at: usize = 0; at < size; at += 16) {
        const b = v128.load(shares + at)
        const term = f32x4.div(f32x4.mul(a, b), f32x4.add(a, b))
        v128.store(costs + at, f32x4.add(v128.load(costs + at), term))
      }
    }
    const dx = v128.load32_splat(query + BINS * ROW)
    const dy = v128.load32_splat(query + (BINS + 1) * ROW)
    for (let at: usize = 0; at < size; at += 16) {
      const directions = point + BINS * ROW + at
      const cosine = f32x4.add(
        f32x4.mul(dx, v128.load(directions)),
        f32x4.mul(dy, v128.load(directions + ROW)),
      )
      const likeness = f32x4.add(
        f32x4.mul(v128.load(costs + at), f32x4.splat(<f32>(1.8 * FULL_COST))),
        f32x4.mul(cosine, f32x4.splat(<f32>(0.05 * FULL_COST))),
      )
      const cost = f32x4.sub(f32x4.splat(<f32>(0.95 * FULL_COST + 0.5)), likeness)
      v128.store(costs + at, i32x4.trunc_sat_f32x4_s(cost))
    }
  }
}
