import type { Instance } from '@nigh/runtime'
import type { Size } from '../image.js'
import type { Method } from '../method.js'
import type { Exports } from '../program.js'
import { DESCRIPTION_LENGTH } from './contexts.js'
import { ShapeGauge } from './gauge.js'
import { plainSolver, type Solver, STRIDE } from './solver.js'

export function shapeMethod(size: Size): Method {
  return {
    size,
    cost: 1.5e6 + 20 * size.width * size.height,
    workspaceSize: 4 * (2 * DESCRIPTION_LENGTH + (STRIDE + 8) * STRIDE),
    definition: () => new ShapeGauge(size, plainSolver()),
    kernel: (instance, workspace) => new ShapeGauge(size, programSolver(instance, workspace)),
  }
}

export function programSolver(
  { exports, floats, integers }: Instance<Exports>,
  workspace: number,
): Solver {
  const [queryAt, pointAt, costsAt] = [0, 1, 2].map((i) => workspace / 4 + i * DESCRIPTION_LENGTH)
  const roomAt = costsAt + STRIDE * STRIDE
  return {
    query: floats.subarray(queryAt, pointAt),
    point: floats.subarray(pointAt, costsAt),
    costs: integers.subarray(costsAt, roomAt),
    fillCosts: (rows, columns) =>
      exports.fillCosts(4 * queryAt, rows, 4 * pointAt, columns, 4 * costsAt),
    assign(size) {
      exports.assign(4 * costsAt, size, 4 * roomAt)
      return integers.subarray(roomAt, roomAt + size)
    },
  }
}
