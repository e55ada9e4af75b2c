import { type Codec, type Index, type Points, toJson } from '@nigh/metric-space'
import { FileWriter, type Place } from '@nigh/runtime'
import { writeGuide } from '../approximate/saving.js'
import { KeyedIndex } from '../keyed.js'
import { idAt } from '../scope.js'
import type { Segment } from '../segment.js'
import { Shell } from '../shell.js'
import { type Header, INDEX, type SavedSegment } from './header.js'
import { witnessesOf } from './witnesses.js'

/** Keeps each block of JSON far below the longest string. */
const BLOCK_LENGTH = 1 << 22

/**
 * The index as bytes, with its keys if it has any. `codec` takes the place of the distance's own.
 * Removed points are dropped first, so that none is in the file.
 */
export function save<T, Key, Query, Tuning>(
  index: Pick<Index<T>, 'point'> | KeyedIndex<Key, T, Query, Tuning>,
  codec?: Codec<NoInfer<T>>,
): Uint8Array {
  const segments = Shell.segmentsOf(Object(index instanceof KeyedIndex ? index.index : index))
  if (!segments) throw new TypeError('save() takes an index that this package made')
  const keys = index instanceof KeyedIndex ? index.keysById() : undefined
  const odd = keys?.findIndex((key) => key !== null && typeof key === 'object') ?? -1
  if (odd >= 0)
    throw new TypeError(
      `Key ${odd} cannot be saved: it is an object, and a copy would be another key`,
    )
  segments.purge()
  const { distance, settings } = segments.packer
  const used = (codec ?? distance.codec) as Codec<unknown> | undefined
  const writer = new FileWriter()
  const header: Header = {
    distance: { name: distance.name, parameters: toJson(distance.parameters) },
    witnesses: witnessesOf(new Shell(segments), distance),
    settings,
    nextId: segments.nextId,
    encoded: used !== undefined,
    segments: segments.list.map((segment) => writeSegment(writer, segment, used)),
    guide: segments.guide && writeGuide(writer, segments.guide, segments.list),
    keys: keys && writeList(writer, keys, (i) => `Key ${i}`, ''),
  }
  return writer.finish(INDEX, header)
}

function writeSegment(
  writer: FileWriter,
  segment: Segment<unknown>,
  codec?: Codec<unknown>,
): SavedSegment {
  const { points: set, numbering, tree } = segment
  const obstacle = codec ? undefined : set.whyUncopyable?.()
  if (obstacle) throw new TypeError(`The points cannot be saved without a codec: ${obstacle}`)
  const dump = codec ? undefined : set.dump?.()
  const points = {
    length: set.size,
    at: (slot: number) => (codec ? codec.encode(set.point(slot)) : set.point(slot)),
  }
  const hint = codec
    ? '. It needs a codec that gives plain data.'
    : '. Give save() and load() a codec.'
  const placesOf = (Type: unknown): Record<string, Place> => {
    const ofType = Object.entries(tree?.layout.arrays ?? {}).filter(
      ([, { constructor: own }]) => own === Type,
    )
    return Object.fromEntries(ofType.map(([name, values]) => [name, writer.add(values)]))
  }
  return {
    size: set.size,
    firstId: numbering.firstId,
    gaps: numbering.gaps && writer.add(numbering.gaps),
    dump: dump && { form: dump.form, bytes: writer.add(dump.bytes) },
    points: dump
      ? undefined
      : writeList(writer, points, (slot) => `Point ${idAt(segment, slot)}`, hint),
    tree: tree && {
      kind: tree.layout.kind,
      leafSize: tree.layout.leafSize,
      order: writer.add(tree.order),
      uint32: placesOf(Uint32Array),
      float64: placesOf(Float64Array),
    },
  }
}

function writeList(
  writer: FileWriter,
  items: Points<unknown>,
  nameOf: (position: number) => string,
  hint: string,
): Place[] {
  const places: Place[] = []
  let texts: string[] = []
  for (let i = 0, length = 0; i < items.length; i++) {
    try {
      texts.push(JSON.stringify(toJson(items.at(i))))
    } catch (cause) {
      throw new TypeError(`${nameOf(i)} cannot be saved: ${(cause as Error).message}${hint}`, {
        cause,
      })
    }
    length += texts[texts.length - 1].length
    if (length < BLOCK_LENGTH && i + 1 < items.length) continue
    places.push(writer.add(new TextEncoder().encode(`[${texts.join()}]`)))
    texts = []
    length = 0
  }
  return places
}
