import type { Collector, Scanner } from '@nigh/metric-space'
import { type Arena, isLatest, type Mount, mount } from '@nigh/runtime'
import type { Gauge, Method } from './method.js'
import { type Exports, programOf } from './program.js'

/** Packed images, as data that a worker can be sent. */
export interface Store {
  readonly pixels: Uint8Array
  /** Missing where there is no Wasm to be had. The arena holds nothing: it is for its workspace. */
  readonly program?: { readonly module: WebAssembly.Module; readonly arena: Arena }
}

export function createScanner(
  { pixels, program }: Store,
  method: Method,
  thread: number,
): Scanner<Uint8Array> {
  const area = method.size.width * method.size.height
  let query: Uint8Array
  let gauge: Gauge | undefined
  let open: Mount<Exports> | undefined
  let isAimed = false

  function measure(slot: number, limit: number): number {
    if (program && !(open && isLatest(open))) {
      // This thread has worked on something else since, in the same workspace.
      const last = open
      open = mount<Exports>(program.arena, programOf(program.module), thread)
      if (open.instance !== last?.instance) gauge = method.kernel(open.instance, open.workspace)
      isAimed = false
    }
    gauge ??= method.definition()
    if (!isAimed) gauge.aim(query)
    isAimed = true
    return gauge.measure(pixels.subarray(slot * area, (slot + 1) * area), limit)
  }

  function visit(slot: number, collector: Collector): void {
    if (collector.selective && !collector.accepts(slot)) return
    const distance = measure(slot, collector.limit)
    if (distance <= collector.limit) collector.offer(slot, distance)
  }

  const scanner: Scanner<Uint8Array> = {
    aim(image) {
      query = image
      isAimed = false
    },
    measure,
    scan(from, to, collector) {
      for (let slot = from; slot < to; slot++) visit(slot, collector)
    },
    gather(slots, count, collector) {
      for (let i = 0; i < count; i++) visit(slots[i], collector)
    },
    scanAll(queries, collectors) {
      queries.forEach((image, i) => {
        scanner.aim(image)
        scanner.scan(0, pixels.length / area, collectors[i])
      })
    },
  }
  return scanner
}
