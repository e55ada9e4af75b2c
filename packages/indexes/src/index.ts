export { bruteForce } from './brute-force.js'
export { createIndex } from './create-index.js'
