export { checkWritable, writeWhole } from './files.js'
export { formatCount, formatShare } from './numbers.js'
export { settle } from './settle.js'
export { formatTable, type OnProgress, withProgressBar } from './terminal.js'
