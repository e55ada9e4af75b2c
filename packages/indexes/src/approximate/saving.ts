// A guide's part of a saved index.
import type { Codes, Kernel } from '@nigh/metric-space'
import { type ArrayType, type FileWriter, type Opened, type Place, viewAt } from '@nigh/runtime'
import { targetsOf } from '../batch.js'
import type { Guide } from '../guide.js'
import type { Packer } from '../packer.js'
import type { SavedGuide } from '../saving/header.js'
import { idAt } from '../scope.js'
import type { Segment } from '../segment.js'
import { Chart, capacityFor } from './chart.js'
import { hnswFinder } from './hnsw/finder.js'
import { lshFinder } from './lsh/finder.js'
import { NodeGuide } from './node-guide.js'
import { emptyRoster } from './roster.js'
import { Site } from './site.js'

export function writeGuide<T>(
  writer: FileWriter,
  given: Guide<T>,
  list: readonly Segment<T>[],
): SavedGuide {
  const guide = given as NodeGuide<T>
  guide.purge(list)
  const { roster, codes, finder, upkeep } = guide.chart
  const dump = codes?.dump()
  const { numbers, arrays } = finder.dump()
  return {
    size: roster.size,
    ...upkeep,
    codes: dump && { form: dump.form, bytes: writer.add(dump.bytes) },
    numbers,
    arrays: Object.fromEntries(
      Object.entries(arrays).map(([name, each]) => [name, writer.add(each)]),
    ),
  }
}

/** A table for a file's codes, whose bytes are still to be read into it. */
export function reserveCodes<T>(
  kernel: Kernel<T, unknown>,
  { size, codes }: SavedGuide,
): Codes<unknown> | undefined {
  return codes && kernel.coding?.restore(codes.form, codes.bytes[1], capacityFor(size))
}

/** `filled` is a table that the file's codes have already been read into. */
export function readGuide<T>(
  file: Opened,
  saved: SavedGuide,
  packer: Packer<T>,
  list: readonly Segment<T>[],
  filled?: Codes<unknown>,
): Guide<T> {
  const size = list.reduce((sum, { liveCount }) => sum + liveCount, 0)
  const { fittedSize, unchecked } = saved
  if (
    saved.size !== size ||
    ![fittedSize, unchecked].every((count) => Number.isInteger(count) && count >= 0)
  )
    throw new Error(MISFIT)
  const roster = emptyRoster(capacityFor(size))
  for (const segment of list)
    for (let slot = 0; slot < segment.liveCount; slot++)
      roster.ids[roster.size++] = idAt(segment, slot)
  const codes = size > 0 ? (filled ?? reserveCodes(packer.kernel, saved)) : undefined
  if (codes && !filled) codes.dump().bytes.set(file.read(saved.codes?.bytes as Place))
  const targets = targetsOf(list)
  const site = new Site(packer.kernel as Kernel<unknown>, targets, roster, codes, 0)
  function array<Values>(name: string, Type: ArrayType<Values>): Values {
    return viewAt(file, saved.arrays[name], Type)
  }
  const finder = (packer.settings.structure === 'hnsw' ? hnswFinder : lshFinder)(packer, roster)
  const areCodesSound = !codes || (codes.size === size && codes.suits(site.queryAt(0)))
  if (!areCodesSound || !finder.restore({ numbers: saved.numbers, array }, site))
    throw new Error(MISFIT)
  return new NodeGuide(packer, new Chart(roster, codes, finder, { fittedSize, unchecked }))
}

const MISFIT = 'Its graph or its tables do not fit its points'
