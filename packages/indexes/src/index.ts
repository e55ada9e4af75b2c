export { hnsw, lsh } from './approximate/constructors.js'
export { type Tuned, tuneRecall } from './approximate/tune.js'
export {
  ballTree,
  bkTree,
  bruteForce,
  createIndex,
  type IndexOf,
  kdTree,
  vpTree,
} from './constructors.js'
export type { Cell, Trace } from './inspection.js'
export { type KeyedIndex, keyed } from './keyed.js'
export { measureRecall, type RecallOptions } from './recall.js'
export { type Representation, type Reranker, type RerankOptions, rerank } from './rerank.js'
export { load, loadKeyed } from './saving/load.js'
export { save } from './saving/save.js'
export type {
  HnswOptions,
  HnswTuning,
  KdTuning,
  LshOptions,
  LshTuning,
  Structure,
  TreeOptions,
} from './settings.js'
export type { InspectableIndex } from './shell.js'
