// Tables and their encoding, which need no file and so run in a browser too.
export { InputError } from './input-error.js'
export type { Cells } from './tables/cells.js'
export {
  type CategoryColumn,
  type CellOptions,
  type Column,
  countMissing,
  type NumberColumn,
} from './tables/columns.js'
export {
  type CategoryEncoding,
  dimensionsOf,
  type Encoding,
  type EncodingOptions,
  encode,
  fitEncoding,
  MOST_CATEGORIES,
  type NumberEncoding,
  placesOf,
  type Scale,
} from './tables/encoding.js'
export {
  type FeatureOptions,
  type Features,
  isIdentifierName,
  type Omission,
  readFeatures,
} from './tables/features.js'
export { checkEncoding, encodeTable, matchColumns } from './tables/matching.js'
export { decimalIn } from './tables/numbers.js'
export { tableOf } from './tables/records.js'
export { quote, type Table, type Vectors } from './tables/table.js'
export { readTarget, type Target, type Task } from './tables/target.js'
