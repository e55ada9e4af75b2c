import type { Task } from '@nigh/runtime'

export type Output = Uint8Array | Float32Array

/** Turns an image into `length` numbers. */
export interface Filter {
  readonly length: number
  apply(image: Uint8Array, out: Output): void
}

/** Images and their results, one after another, in memory that threads share. */
export interface Batch {
  readonly area: number
  readonly pixels: Uint8Array
  readonly out: Output
}

export function createFilterTask(
  { area, pixels, out }: Batch,
  { length, apply }: Filter,
): Task<void> {
  return (from, to) => {
    for (let i = from; i < to; i++)
      apply(pixels.subarray(i * area, (i + 1) * area), out.subarray(i * length, (i + 1) * length))
  }
}

/** A Gaussian's height, or 0 beyond three deviations. */
export function bell(offset: number, sigma: number): number {
  return Math.abs(offset) > Math.ceil(3 * sigma) ? 0 : Math.exp(-((offset / sigma) ** 2) / 2)
}
