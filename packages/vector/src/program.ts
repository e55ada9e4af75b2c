// The Wasm program, as JavaScript sees it. `assembly/` documents each function.
import type { Collector } from '@nigh/metric-space'
import type { Program } from '@nigh/runtime'

type Address = number

export interface Exports {
  useGeometry(kind: number, exact: boolean, normalised: boolean, embedded: boolean): void
  useRows(address: Address, count: number, dimensions: number, elementSize: number): void
  useWorkspace(address: Address, size: number): void
  useFrame(zeros: Address, origin: Address, unit: number): void
  useSketches(address: Address, ready: boolean): Address
  useNoScreen(): void
  useScreen(
    address: Address,
    levels: number,
    width: number,
    projected: boolean,
    regionLeaves: number,
  ): Address
  slotsAddress(): Address
  boundsAddress(): Address
  doublesAddress(): Address
  spareAddress(): Address
  idsAddress(): Address
  areFinite(from: number, to: number, elementSize: number): boolean

  addToOrigin(slot: number, weight: number): void
  distanceFromOrigin(slot: number): number
  roundOrigin(): void
  seenRow(slot: number): Address
  sampleRow(slot: number): Address
  dot(a: Address, b: Address, length: number): number
  orthonormalise(matrix: Address, row: number, length: number): void
  copyMatrix(
    out: Address,
    matrix: Address,
    rows: number,
    columns: number,
    rowStep: number,
    columnStep: number,
  ): void
  multiplyFourRows(
    out: Address,
    a: Address,
    rowStep: number,
    innerStep: number,
    b: Address,
    inner: number,
    columns: number,
  ): void

  setBasisVector(position: number): void
  measureBasis(): void
  encodeRows(from: number, to: number, withSketches: number): void
  split(from: number, to: number, partSize: number): void
  sortParts(from: number, to: number, partSize: number): void
  arrange(): void
  packRegions(from: number, to: number): void
  measureGaps(from: number, to: number): void

  useCodes(basis: Address, width: number, table: Address, codeSize: number, fine: boolean): void
  estimatesAddress(): Address
  project(elementSize: number): void
  aimCodes(elementSize: number): void
  aimAtCode(position: number): void
  encodeAimed(position: number): void
  estimate(count: number): void
  blur(): number

  useGroup(k: number, elementSize: number): number
  openQuery(position: number): Address
  setCollector(position: number, k: number, limit: number, selective: boolean): void
  aim(position: number): void
  scan(position: number, from: number, to: number): void
  scanRanges(count: number, k: number, limit: number, selective: boolean): void
  gather(position: number, count: number): void
  measureOne(slot: number): number
  answerFew(
    count: number,
    width: number,
    most: number,
    radius: number,
    sorted: boolean,
    counts: Address,
    ids: Address,
    distances: Address,
  ): number
  locate(count: number, wholly: boolean): void
  regionOf(position: number): number
  seed(count: number, k: number): void
  sweep(block: number, count: number): void
  sweepFlat(count: number, k: number): void
  finish(position: number): void
}

// These mirror the program's own constants.
export const BATCH = 2048
export const PANEL = 16
export const LEAF = 32
export const BLOCK = PANEL * LEAF
export const MOST_REGIONS = 256
export const RADIUS = 32000

/** The collector of each query in the group that this thread is searching. */
export const collectors: Collector[] = []

/** Embeds a row of the store that this thread opened last. */
export const embedder: { embed?: (slot: number, out: Address) => void } = {}

const imports = {
  host: {
    embed: (slot: number, out: Address): void => embedder.embed?.(slot, out >>> 0),
    accepts: (query: number, slot: number): boolean => collectors[query].accepts(slot),
    offer(query: number, slot: number, distance: number): number {
      const collector = collectors[query]
      collector.offer(slot, distance)
      return collector.limit
    },
  },
}

export function programOf(module: WebAssembly.Module): Program {
  return { module, imports }
}

/** The length that the program pads a vector to. */
export function paddedLength(dimensions: number): number {
  return Math.ceil(dimensions / 16) * 16
}
