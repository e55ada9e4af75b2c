// Tables and their encoding, which need no file and so run in a browser too.
export { InputError } from './input-error.js'
export type { Cells } from './tables/cells.js'
export type {
  CategoryColumn,
  CellOptions,
  Column,
  NumberColumn,
} from './tables/columns.js'
export {
  type CategoryEncoding,
  type Encoding,
  type EncodingOptions,
  encode,
  fitEncoding,
  type NumberEncoding,
  type Scale,
} from './tables/encoding.js'
export {
  type FeatureOptions,
  type Features,
  type Omission,
  readFeatures,
} from './tables/features.js'
export { encodeTable } from './tables/matching.js'
export { tableOf } from './tables/records.js'
export type { Table, Vectors } from './tables/table.js'
export { readTarget, type Target, type Task } from './tables/target.js'
