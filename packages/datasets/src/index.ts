export { type Idx, type IdxValues, readIdx } from './idx.js'
export { InputError, reading } from './input-error.js'
export { type LabelledImages, loadMnist, type Mnist } from './mnist.js'
