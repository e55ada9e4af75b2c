import {
  type BatchOptions,
  checkOptions,
  type Points,
  type Portable,
  portable,
  show,
} from '@nigh/metric-space'
import { runJob, shareableBuffer } from '@nigh/runtime'
import { type Matrix, matrix } from '@nigh/vector'
import { bytesOf, type Image, packImages, readSize, type Size } from '../image.js'
import { recipe } from '../recipes.js'
import { blurFilter } from './blur.js'
import { deskewFilter } from './deskew.js'
import { createFilterTask, type Filter, type Output } from './filter.js'
import { gradientFilter } from './gradients.js'

type RunOptions = Pick<BatchOptions, 'signal' | 'onProgress' | 'threads'>

export interface Transform<Result extends Output> {
  (image: Image): Result
  /** The same for a list of images, on every core. */
  all(images: Points<Image>, options?: RunOptions): Promise<Matrix<Result>>
}

/** Fewer are done before a worker could start. */
const FEWEST_PIXELS_FOR_THREADS = 1 << 20

/** Centres the ink, and shears it upright. */
export function deskew(size: Size): Transform<Uint8Array> {
  const own = readSize(size, 'deskew')
  return transform(
    own,
    Uint8Array,
    portable(deskewFilter(own), () => recipe('deskewFilter', own)),
  )
}

/** A Gaussian blur. `sigma` is in pixels. */
export function blur(size: Size, sigma = 0.75): Transform<Uint8Array> {
  const own = { ...readSize(size, 'blur'), sigma }
  if (typeof sigma !== 'number' || !(sigma > 0 && sigma <= 100))
    throw new RangeError(`sigma must be above 0 and at most 100, not ${show(sigma)}`)
  return transform(
    own,
    Uint8Array,
    portable(blurFilter(own), () => recipe('blurFilter', own)),
  )
}

/** How much edge faces each of 8 ways, around each of 7 × 7 places: a unit vector of 392, or zeros for a blank image. */
export function gradientFeatures(size: Size): Transform<Float32Array> {
  const own = readSize(size, 'gradientFeatures')
  return transform(
    own,
    Float32Array,
    portable(gradientFilter(own), () => recipe('gradientFilter', own)),
  )
}

function transform<Result extends Output>(
  size: Size,
  Type: { new (buffer: ArrayBuffer): Result; readonly BYTES_PER_ELEMENT: number },
  filter: Portable<Filter>,
): Transform<Result> {
  const { length, apply } = filter.value
  const resultSize = length * Type.BYTES_PER_ELEMENT

  function one(image: Image): Result {
    const out = new Type(new ArrayBuffer(resultSize))
    apply(
      bytesOf(image, size, () => 'The image'),
      out,
    )
    return out
  }

  async function all(images: Points<Image>, options: RunOptions = {}): Promise<Matrix<Result>> {
    checkOptions(options, ['signal', 'onProgress', 'threads'], 'all')
    const pixels = packImages(images, size, 'Row')
    const out = new Type(shareableBuffer(images.length * resultSize) as ArrayBuffer)
    const batch = { area: size.width * size.height, pixels, out }
    const shared =
      pixels.length >= FEWEST_PIXELS_FOR_THREADS ? recipe('transform', batch, [filter]) : undefined
    await runJob(
      {
        count: images.length,
        grain: 1,
        task: createFilterTask(batch, filter.value),
        recipe: shared,
      },
      options,
    )
    return matrix(out, length)
  }

  return Object.assign(one, { all })
}
