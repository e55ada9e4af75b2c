// Tangent distance. All that depends on the pixels is in whole numbers, so the order of a sum cannot
// matter, and the kernel's products are the definition's.
import { Canvas } from '../canvas.js'
import type { Size } from '../image.js'
import type { Gauge, Method } from '../method.js'
import { DIFFERENCE, residual, TANGENTS, VECTORS } from './residual.js'

export interface TangentSettings extends Size {
  readonly sides: number
}

/** A Gaussian with σ = 0.75, in 128ths. Without it, a derivative holds for less than a pixel. */
const BLUR = [2, 28, 68, 28, 2]

export function tangentMethod({ width, height, sides }: TangentSettings): Method {
  const size = { width, height }
  // These mirror `assembly/tangent.ts`.
  const stride = 8 * Math.ceil(width / 8) + 8
  return {
    size,
    cost: 1000 + 3 * sides * width * height,
    workspaceSize: 4096 + 2 * (VECTORS + 6) * stride * (height + 8),
    definition: () => definition(size, sides),
    kernel({ exports, bytes, doubles }, workspace) {
      const products = doubles.subarray(workspace / 8, workspace / 8 + VECTORS * VECTORS)
      let inbox = 0
      return {
        aim(query) {
          inbox = exports.useTangents(workspace, width, height, sides === 2) >>> 0
          bytes.set(query, inbox)
          exports.aimTangents()
        },
        measure(point) {
          bytes.set(point, inbox)
          exports.multiplyTangents()
          return residual(products, sides)
        },
      }
    },
  }
}

function definition(size: Size, sides: number): Gauge {
  const products = new Float64Array(VECTORS * VECTORS)
  let own: Int32Array[]
  function multiply(vectors: Int32Array[], rows: readonly number[]): void {
    for (const i of rows) {
      for (let j = 0; j <= i; j++) {
        const [a, b] = [vectors[i], vectors[j]]
        let sum = 0
        for (let pixel = 0; pixel < a.length; pixel++) sum += a[pixel] * b[pixel]
        products[i * VECTORS + j] = sum
      }
    }
  }
  const rowsFrom = (first: number): number[] =>
    Array.from({ length: TANGENTS }, (_, i) => first + i)
  return {
    aim(query) {
      own = tangentsOf(query, size)
      multiply(own, rowsFrom(0))
    },
    measure(point) {
      const other = tangentsOf(point, size)
      const difference = other[TANGENTS].map((value, i) => value - own[TANGENTS][i])
      const vectors = [...own.slice(0, TANGENTS), ...other.slice(0, TANGENTS), difference]
      multiply(vectors, [...(sides === 2 ? rowsFrom(TANGENTS) : []), DIFFERENCE])
      return residual(products, sides)
    },
  }
}

/**
 * The seven tangents, and then the blurred image, in quarters of a grey level. The first six span every
 * small affine map, and the last thickens the strokes.
 */
function tangentsOf(image: Uint8Array, size: Size): Int32Array[] {
  const { width, height } = size
  const { pixels, stride, origin } = new Canvas(size, 3).draw(image)
  const across = new Int32Array(pixels.length)
  const blurred = new Int32Array(pixels.length)
  for (let at = 2; at < pixels.length - 2; at++) {
    for (let i = 0; i < BLUR.length; i++) across[at] += BLUR[i] * pixels[at + i - 2]
  }
  for (let at = 2 * stride; at < pixels.length - 2 * stride; at++) {
    for (let i = 0; i < BLUR.length; i++)
      blurred[at] += times(across[at + (i - 2) * stride], 8 * BLUR[i])
  }

  const vectors = Array.from({ length: TANGENTS + 1 }, () => new Int32Array(width * height))
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i++) {
      const at = origin + row * stride + column
      const [x, y] = [fromCentre(column, width), fromCentre(row, height)]
      const [gx, gy] = [
        blurred[at + 1] - blurred[at - 1],
        blurred[at + stride] - blurred[at - stride],
      ]
      const values = [
        gx,
        gy,
        times(gx, x),
        times(gy, x),
        times(gx, y),
        times(gy, y),
        Math.sqrt(gx * gx + gy * gy),
        blurred[at],
      ]
      for (let j = 0; j < values.length; j++) vectors[j][i] = values[j]
    }
  }
  return vectors
}

/** From −1 to 1 over a side, as a fraction for `times`. */
function fromCentre(position: number, side: number): number {
  return Math.trunc(((2 * position + 1 - side) * 32768) / side)
}

/** A fraction is in 32768ths. */
function times(value: number, fraction: number): number {
  return (value * fraction + 16384) >> 15
}
