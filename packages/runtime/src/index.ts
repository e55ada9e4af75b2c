export { abortable } from './abortable.js'
export { type Arena, createArena } from './arena.js'
export { type Chunk, forEachGroup, type Steps, type Task } from './claims.js'
export {
  type ArrayType,
  type FileKind,
  FileWriter,
  type Opened,
  openFile,
  orDamaged,
  type Place,
  viewAt,
} from './container.js'
export { type Chunks, isChunks, openStream, type Room } from './container-stream.js'
export { type Job, type JobOptions, runJob, warmUp, warmUpOne } from './job.js'
export {
  canMount,
  commit,
  type Instance,
  isLatest,
  type Mount,
  mount,
  type Program,
} from './mount.js'
export { nextTurn } from './platform.js'
export { premap } from './premap.js'
export { shareableBuffer, sharedBuffer } from './shared-memory.js'
export { inStages, type Stages } from './stages.js'
export { aligned, inlineWasm } from './wasm.js'
