import { createArena, inlineWasm, mount } from '@nigh/runtime'
import { expect, it } from 'vitest'
import { distortionMethod } from '../src/distortion/method.js'
import wasm from '../src/generated/kernel.js'
import { programOf } from '../src/program.js'
import { shapeMethod } from '../src/shape-context/method.js'
import { tangentMethod } from '../src/tangent/method.js'

const MARGIN = 1 << 16

it.each([
  [1, 1],
  [1, 300],
  [300, 1],
  [28, 28],
  [41, 67],
])('a kernel keeps within its workspace for %i × %i', (width, height) => {
  const { instance } = mount(createArena(0, 1 << 22), programOf(inlineWasm(wasm)()), 0)
  const size = { width, height }
  const methods = [
    tangentMethod({ ...size, sides: 2 }),
    shapeMethod(size),
    ...[0, 8].map((range) => distortionMethod({ ...size, range })),
  ]
  const [query, point] = [3, 7].map((step) =>
    new Uint8Array(width * height).map((_, i) => 99 + i * i * step),
  )
  for (const { workspaceSize, kernel, definition } of methods) {
    const end = MARGIN + workspaceSize
    instance.bytes.fill(0xa5, 0, end + MARGIN)
    const [fast, slow] = [kernel(instance, MARGIN), definition()].map((gauge) => {
      gauge.aim(query)
      return gauge.measure(point, Infinity)
    })
    expect(fast).toBe(slow)
    const margins = [0, end].map(
      (start) => new Set(instance.bytes.subarray(start, start + MARGIN)).size,
    )
    expect(margins).toEqual([1, 1])
  }
})
