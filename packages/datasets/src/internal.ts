// What Nigh's own apps use besides. It needs no Node, and any release may change it.
export { countMissing } from './tables/columns.js'
export { coordinatesOf, MOST_CATEGORIES, placesOf } from './tables/encoding.js'
export { isIdentifierName } from './tables/features.js'
export { checkEncoding, matchColumns } from './tables/matching.js'
export { decimalIn } from './tables/numbers.js'
export { quote } from './tables/table.js'
