// The two ways to measure by an image distance, which agree bit for bit.
import type { Instance } from '@nigh/runtime'
import type { Size } from './image.js'
import type { Exports } from './program.js'

/** Prepares a query once, and measures from it to any number of points. */
export interface Gauge {
  aim(query: Uint8Array): void
  /** Past `limit`, any larger value will do. */
  measure(point: Uint8Array, limit: number): number
}

export interface Method {
  readonly size: Size
  /** Roughly the nanoseconds that the kernel takes for a pair. */
  readonly cost: number
  /** The bytes of Wasm memory that the kernel works in. */
  readonly workspaceSize: number
  definition(): Gauge
  /** The workspace holds anything when `aim` is called, and is then left alone until the next. */
  kernel(instance: Instance<Exports>, workspace: number): Gauge
}
