// Makes an ordinary distance, with a kernel, of a method.
import {
  type Distance,
  type DistanceOptions,
  distance,
  type Kernel,
  type PointSet,
  type Portable,
  portable,
} from '@nigh/metric-space'
import { canMount, createArena, inlineWasm } from '@nigh/runtime'
import { matrix } from '@nigh/vector'
import wasm from './generated/kernel.js'
import { bytesOf, type Image, packImages } from './image.js'
import type { Gauge, Method } from './method.js'
import { recipe } from './recipes.js'
import { createScanner, type Store } from './scanner.js'

const MOST_BYTES_IN_SET = 2 ** 30

/** In nanoseconds of the kernel's time. The definition does as much in the time that compiling takes. */
const WORK_BEFORE_WASM = 2e5

const compile = /* @__PURE__ */ inlineWasm(wasm)

/** Once this is set, every set uses it. */
let compiled: WebAssembly.Module | undefined

export function imageDistance<Symmetric extends boolean>(
  name: string,
  method: Portable<Method>,
  options: Pick<DistanceOptions<Image>, 'parameters'> & { readonly symmetric: Symmetric },
): Distance<Image, Symmetric, false> {
  const { size } = method.value
  let gauge: Gauge | undefined
  function definition(query: Image, point: Image, limit: number): number {
    gauge ??= method.value.definition()
    gauge.aim(bytesOf(query, size, () => 'The first image'))
    return gauge.measure(
      bytesOf(point, size, () => 'The second image'),
      limit,
    )
  }
  return distance<Image, Symmetric, false>(name, definition, {
    ...options,
    triangle: false,
    kernel: imageKernel(method),
  })
}

function imageKernel(method: Portable<Method>): Kernel<Image, Uint8Array> {
  const { size } = method.value
  const area = size.width * size.height
  return {
    pack(images, from) {
      const to = Math.min(images.length, from + Math.floor(MOST_BYTES_IN_SET / area))
      return imageSet(packImages(images, size, 'Row', from, to), method)
    },
    admit: (image, role) => bytesOf(image, size, () => role),
    snapshot(images) {
      const pixels = packImages(images, size, 'Query row')
      return portable(matrix(pixels, area), () => recipe('queries', { pixels, area }))
    },
    keep: (images) => matrix(packImages(images, size, 'Query row'), area),
  }
}

function imageSet(pixels: Uint8Array, method: Portable<Method>): PointSet<Image, Uint8Array> {
  const { size, cost, workspaceSize } = method.value
  const area = size.width * size.height
  const arena = createArena(0, workspaceSize)
  let work = 0
  return {
    size: pixels.length / area,
    copies: true,
    cost: () => cost,
    point: (slot) => pixels.slice(slot * area, (slot + 1) * area),
    scanner(scans) {
      work += (scans * cost * pixels.length) / area
      if (work >= WORK_BEFORE_WASM) compiled = compile()
      const store: Store = {
        pixels,
        program: compiled && canMount(arena) ? { module: compiled, arena } : undefined,
      }
      return portable(createScanner(store, method.value, 0), () =>
        recipe('scanner', store, [method]),
      )
    },
  }
}
