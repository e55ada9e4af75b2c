// What Nigh's own packages share. The API reference leaves it out, and any release may change it.
export { MOST_ESTIMATES } from './approximation.js'
export { flatten, repeatable, rowsOf, slice, visitRows } from './batches.js'
export {
  checkBatchOptions,
  checkCount,
  checkDistance,
  checkPoints,
  checkSearchOptions,
  checkSeed,
  isDistance,
  isIterable,
  isPoints,
  SEARCH_OPTIONS,
} from './checks.js'
export { kernelOf, METRIC, WHOLE_METRIC } from './distance.js'
export { fromJson, toJson } from './plain-data.js'
export { ROUNDING_ROOM } from './plain-scanner.js'
export { show } from './show.js'
