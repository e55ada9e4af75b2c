import {
  type Codec,
  type Codes,
  type Distance,
  fromJson,
  kernelOf,
  type PointSet,
  toJson,
} from '@nigh/metric-space'
import {
  type Chunks,
  isChunks,
  type Opened,
  openFile,
  openStream,
  orDamaged,
  type Place,
  type Room,
  viewAt,
} from '@nigh/runtime'
import { readGuide, reserveCodes } from '../approximate/saving.js'
import { KeyedIndex } from '../keyed.js'
import { Packer, share } from '../packer.js'
import { type Arrangement, Segment } from '../segment.js'
import { Segments } from '../segments.js'
import { checkIsDistance, settingsFor, type Tuning } from '../settings.js'
import { type InspectableIndex, Shell } from '../shell.js'
import { allTrees } from '../trees/all.js'
import { portableTrees } from '../trees/recipes.js'
import { treeOf } from '../trees/tree.js'
import { type Header, INDEX, type SavedSegment } from './header.js'
import { bearOut } from './witnesses.js'

type Bytes = Uint8Array | ArrayBuffer
type Loaded<T> = InspectableIndex<T, T, Tuning>

/** The index that `save` was given, with no structure rebuilt. It keeps nothing of `bytes`. */
export function load<T>(bytes: Bytes, distance: Distance<T>, codec?: Codec<T>): Loaded<T>
/** From a stream, vectors go straight to where they are searched, and are never held twice. */
export function load<T>(stream: Chunks, distance: Distance<T>, codec?: Codec<T>): Promise<Loaded<T>>
export function load<T>(
  source: Bytes | Chunks,
  distance: Distance<T>,
  codec?: Codec<T>,
): Loaded<T> | Promise<Loaded<T>> {
  return opening(source, distance, (file) => read(file, distance, codec, false).index)
}

/** `load`, for an index that was saved with its keys. */
export function loadKeyed<T, Key = string>(
  bytes: Bytes,
  distance: Distance<T>,
  codec?: Codec<T>,
): KeyedIndex<Key, T, T, Tuning>
export function loadKeyed<T, Key = string>(
  stream: Chunks,
  distance: Distance<T>,
  codec?: Codec<T>,
): Promise<KeyedIndex<Key, T, T, Tuning>>
export function loadKeyed<T, Key>(
  source: Bytes | Chunks,
  distance: Distance<T>,
  codec?: Codec<T>,
): KeyedIndex<Key, T, T, Tuning> | Promise<KeyedIndex<Key, T, T, Tuning>> {
  return opening(source, distance, (file) => {
    const { index, keys } = read(file, distance, codec, true)
    return orDamaged(INDEX, () => new KeyedIndex(index, keys as Key[]))
  })
}

/** With the table that its codes have been read into, if they have. */
type File = Opened & { readonly codes?: Codes<unknown> }

function opening<T, Result>(
  source: Bytes | Chunks,
  distance: Distance<T>,
  use: (file: File) => Result,
): Result | Promise<Result> {
  if (!isChunks(source)) return use(openFile(INDEX, source))
  let codes: Codes<unknown> | undefined
  function* reserve(header: unknown): Generator<Room> {
    const { segments, guide } = header as Header
    const kernel = kernelOf(distance)
    for (const { dump } of segments) {
      if (dump && kernel.reserve)
        yield { offset: dump.bytes[0], bytes: kernel.reserve(dump.form, dump.bytes[1]) }
    }
    codes = guide && reserveCodes(kernel, guide)
    if (codes && guide?.codes) yield { offset: guide.codes.bytes[0], bytes: codes.dump().bytes }
  }
  return openStream(INDEX, source, reserve).then((file) => use(Object.assign(file, { codes })))
}

function read<T>(
  file: File,
  distance: Distance<T>,
  given: Codec<T> | undefined,
  isKeyed: boolean,
): { index: Shell<T>; keys: unknown[] } {
  checkIsDistance(
    distance,
    'load() takes the bytes, and then the distance that they were saved with',
  )
  const header = orDamaged(INDEX, () => file.header as Header)
  const saved = orDamaged(INDEX, () => spell(header.distance))
  const offered = spell({ name: distance.name, parameters: toJson(distance.parameters) })
  if (saved !== offered)
    throw new Error(
      `This index was saved with the distance ${shorten(saved)}, not ${shorten(offered)}`,
    )
  if (isKeyed !== (header.keys !== undefined)) {
    throw new Error(
      `This index was saved ${isKeyed ? 'without keys: use load()' : 'with keys: use loadKeyed()'}`,
    )
  }
  const codec = header.encoded ? (given ?? (distance.codec as Codec<T> | undefined)) : undefined
  if (header.encoded && !codec)
    throw new Error('This index was saved through a codec, so loading it needs one')

  return orDamaged(INDEX, () => {
    demand(typeof header.encoded === 'boolean', 'It does not say whether it needs a codec')
    const { structure, ...options } = header.settings
    const packer = new Packer(
      distance,
      settingsFor(structure, distance, options),
      portableTrees(allTrees()),
    )
    const list: Segment<T>[] = []
    let nextId = 0
    for (const each of header.segments) {
      const set = readPoints(file, each, packer, list[0]?.points, codec)
      const gaps = each.gaps && share(viewAt(file, each.gaps, Uint32Array))
      demand(set?.size === each.size, 'A segment has the wrong number of points')
      demand(
        Number.isSafeInteger(each.firstId) && each.firstId >= nextId,
        'Its ids are out of order',
      )
      const rises = gaps?.every((gap, rank) => (rank > 0 ? gap > gaps[rank - 1] : gap === 0))
      demand(!gaps || (gaps.length === set.size && rises), 'Its ids are out of order')
      nextId = each.firstId + (gaps?.at(-1) ?? set.size - 1) + 1
      list.push(new Segment(set, { firstId: each.firstId, gaps }, readTree(file, each, set)))
    }
    demand(
      Number.isSafeInteger(header.nextId) && header.nextId >= nextId,
      'Its ids are out of order',
    )
    const isGuided = structure === 'hnsw' || structure === 'lsh'
    demand(
      isGuided ? header.guide && list.every(({ tree }) => !tree) : !header.guide,
      'It mixes two structures',
    )
    const guide = header.guide && readGuide(file, header.guide, packer, list, file.codes)
    const index = new Shell(new Segments(packer, list, header.nextId, guide))
    demand(
      bearOut(header.witnesses ?? [], index, distance),
      'It was saved with another function in on()',
    )
    return { index, keys: readList(file, header.keys ?? []) }
  })
}

function readPoints<T>(
  file: Opened,
  { dump, points = [] }: SavedSegment,
  packer: Packer<T>,
  like: PointSet<T, unknown> | undefined,
  codec?: Codec<T>,
): PointSet<T, unknown> {
  if (dump)
    return packer.kernel.restore?.(
      { form: dump.form, bytes: file.read(dump.bytes) },
      like,
    ) as PointSet<T, unknown>
  const items = readList(file, points)
  return packer.pack(codec ? items.map((item) => codec.decode(item)) : (items as T[]), like)[0]
}

function readTree<T>(
  file: Opened,
  { tree, size }: SavedSegment,
  set: PointSet<T, unknown>,
): Arrangement | undefined {
  if (!tree) return undefined
  const { kind, leafSize } = tree
  const order = share(viewAt(file, tree.order, Uint32Array))
  demand(order.length === size && isPermutation(order), 'Its points are out of order')
  const arrays = Object.fromEntries([
    ...Object.entries(tree.uint32).map(([name, place]) => [
      name,
      share(viewAt(file, place, Uint32Array)),
    ]),
    ...Object.entries(tree.float64).map(([name, place]) => [
      name,
      share(viewAt(file, place, Float64Array)),
    ]),
  ])
  const layout = { kind, size, leafSize, arrays }
  const trees = allTrees()
  const isKnown = Object.hasOwn(trees, kind) && Number.isInteger(leafSize) && leafSize >= 1
  demand(
    isKnown && treeOf(kind, trees).isSound(layout, set.coordinates?.dimensions),
    'Its tree does not fit its points',
  )
  return { layout, order }
}

function isPermutation(order: Uint32Array): boolean {
  const isSeen = new Uint8Array(order.length)
  for (let i = 0; i < order.length; i++) if (isSeen[order[i]]++ !== 0) return false
  return true
}

function readList(file: Opened, places: readonly Place[]): unknown[] {
  return places.flatMap((place) => fromJson(JSON.parse(new TextDecoder().decode(file.read(place)))))
}

function spell({ name, parameters }: Header['distance']): string {
  const entries = Object.entries(parameters ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))
  return entries.length > 0
    ? `${name} ${JSON.stringify(Object.fromEntries(entries))}`
    : String(name)
}

function shorten(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text
}

function demand(condition: boolean | undefined, fault: string): void {
  if (!condition) throw new Error(fault)
}
