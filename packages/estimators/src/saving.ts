// A classifier or a regressor as one file. docs/saved-format.md describes it.
import { checkOptions, fromJson, type Index, type Searcher, toJson } from '@nigh/metric-space'
import {
  type FileKind,
  FileWriter,
  type Opened,
  openFile,
  orDamaged,
  type Place,
  viewAt,
} from '@nigh/runtime'
import type { Amount, Quantity } from './average.js'
import type { Ties } from './ballot.js'
import { type Classifier, classifier } from './classifier.js'
import { type Origin, originOf } from './origins.js'
import { isIndex } from './reach.js'
import { type Regressor, regressor } from './regressor.js'
import { isBuiltIn, type Weigh, type Weights, weightsNamed } from './weights.js'

const MODEL: FileKind = {
  magic: 'NIGM',
  version: 1,
  noun: 'model',
  usage:
    'loadModel() takes the bytes that saveModel() gave, and then a function that loads the index',
}

interface Header {
  readonly kind: Origin['kind']
  /** These three are plain data. */
  readonly reach: unknown
  readonly about: unknown
  readonly labels?: unknown
  readonly weights: string
  readonly hasOwnWeights: boolean
  readonly ties?: Ties
  /** One for each label, if they are given. */
  readonly classWeights?: 'balanced' | readonly number[]
  /** The length of a regressor's vectors, or 0 for numbers. */
  readonly length?: number
  readonly index: Place
  readonly targets: Place
}

export type LoadedModel<T, Label = unknown> = { readonly about: unknown } & (
  | { readonly kind: 'classifier'; readonly model: Classifier<T, Label, Label | undefined> }
  | { readonly kind: 'regressor'; readonly model: Regressor<T, Quantity, Amount | undefined> }
)

/**
 * The model as bytes that hold no code. `saveIndex` is usually `save` from `@nigh/indexes`. `about` is any
 * plain data to keep with it, such as a table's encoding.
 */
export function saveModel(
  model: { readonly explainAll: unknown },
  saveIndex: (index: never) => Uint8Array,
  about?: unknown,
): Uint8Array {
  const origin = originOf(model)
  if (!origin || typeof saveIndex !== 'function')
    throw new TypeError('saveModel() takes a classifier or a regressor, and then save')
  const { kind, estimator, options } = origin
  const { searcher, table, weights } = estimator
  const writer = new FileWriter()
  const index = writer.add(saveIndex(searcher as never))
  const targets = idsOf(searcher).map((id) => table.kind.targetOf(table.get(id)))
  const header: Header = {
    kind,
    reach: toJson({ k: options.k, radius: options.radius }),
    about: plain(about, 'about'),
    weights: weights.name,
    hasOwnWeights: !isBuiltIn(weights),
    index,
    ...(kind === 'classifier'
      ? writeLabels(writer, targets, origin)
      : writeAmounts(writer, targets as Amount[])),
  }
  return writer.finish(MODEL, header)
}

/** `loadIndex` is usually `(saved) => load(saved, distance)`. Weights of your own have to be given again. */
export function loadModel<T, Label = unknown>(
  bytes: Uint8Array | ArrayBuffer,
  loadIndex: (saved: Uint8Array, about: unknown) => Searcher<T, never> | Searcher<T>,
  options: { readonly weights?: Weights | Weigh } = {},
): LoadedModel<T, Label> {
  const file = openFile(MODEL, bytes)
  if (typeof loadIndex !== 'function') throw new TypeError(MODEL.usage)
  checkOptions(options, ['weights'], 'loadModel')
  const [header, about, saved] = orDamaged(MODEL, () => {
    const header = file.header as Header
    return [header, fromJson(header.about), file.read(header.index)] as const
  })
  if (header.hasOwnWeights && !options.weights)
    throw new Error(
      'This model was saved with weights of your own, so loading it needs the option weights',
    )
  const index = loadIndex(saved, about) as Index<T>
  return orDamaged(MODEL, () => {
    const { k, radius } = fromJson(header.reach) as Origin['options']
    const shared = { k, radius, weights: options.weights ?? weightsNamed(header.weights) }
    if (header.kind === 'regressor') {
      const model = regressor(index, byId(index, readAmounts(file, header)), shared)
      return { kind: header.kind, model, about }
    }
    if (header.kind !== 'classifier') throw new Error('It is of no known kind')
    const labels = fromJson(header.labels) as Label[]
    const own = Array.from(viewAt(file, header.targets, Uint32Array), (position) => {
      if (Array.isArray(labels) && position < labels.length) return labels[position]
      throw new Error('A label is out of range')
    })
    const { ties, classWeights: given } = header
    const classWeights =
      typeof given === 'object' ? new Map(labels.map((label, i) => [label, given[i]])) : given
    const model = classifier(index, byId(index, own), { ...shared, ties, classWeights })
    return { kind: header.kind, model, about }
  }) as LoadedModel<T, Label>
}

type Written = Pick<Header, 'targets' | 'labels' | 'ties' | 'classWeights' | 'length'>

function writeLabels(
  writer: FileWriter,
  targets: readonly unknown[],
  { options }: Origin,
): Written {
  const { ties, classWeights: given } = options
  // A label that has a weight may be added later.
  const labels = [...new Set(targets.concat(given instanceof Map ? [...given.keys()] : []))]
  const positions = new Map(labels.map((label, position) => [label, position]))
  const weightOf = (label: unknown): number =>
    typeof given === 'function' ? given(label) : ((given as Map<unknown, number>).get(label) ?? 1)
  return {
    labels: plain(labels, 'A label'),
    ties,
    classWeights: given === undefined || given === 'balanced' ? given : labels.map(weightOf),
    targets: writer.add(
      new Uint32Array(targets.length).map((_, i) => positions.get(targets[i]) as number),
    ),
  }
}

function writeAmounts(writer: FileWriter, targets: readonly Amount[]): Written {
  const length = Array.isArray(targets[0]) ? targets[0].length : 0
  return { length, targets: writer.add(new Float64Array(targets.flat())) }
}

function readAmounts(file: Opened, { targets, length = 0 }: Header): Quantity[] {
  const values = viewAt(file, targets, Float64Array)
  if (length === 0) return Array.from(values)
  if (!Number.isInteger(length) || length < 0 || values.length % length !== 0)
    throw new Error('Its targets do not make whole vectors')
  return Array.from({ length: values.length / length }, (_, i) =>
    values.subarray(i * length, (i + 1) * length),
  )
}

function byId<T, Target>(index: Searcher<T>, targets: Target[]): Target[] | Map<number, Target> {
  const ids = idsOf(index)
  if (ids.length !== targets.length) throw new Error('Its targets do not fit its index')
  const isListed = isIndex(index) && index.nextId === ids.length
  return isListed ? targets : new Map(ids.map((id, i) => [id, targets[i]]))
}

function idsOf<T, Id>(searcher: Searcher<T, Id>): Id[] {
  const ids = searcher?.ids?.()
  if (ids) return ids
  throw new TypeError('Only a model on an index that can list its ids can be saved and loaded')
}

function plain(value: unknown, name: string): unknown {
  try {
    return toJson(value)
  } catch (cause) {
    throw new TypeError(`${name} cannot be saved: ${(cause as Error).message}`, { cause })
  }
}
