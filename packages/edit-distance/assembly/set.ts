// The stored sequences and the query. These variables are Wasm globals, and so private to a thread.
// `src/store.ts` lays out the memory.

/** Symbols fall into this many classes. A signature is a count for each, and the length. */
export const CLASSES: i32 = 32

export let size: i32 = 0
/** Symbols are numbered from 0. This number stands for any in a query that no point has. */
export let foreign: i32 = 0
/** Whether a symbol takes four bytes rather than one. */
export let wide: bool = false
/** Where each sequence starts among the symbols, and then where the last ends. */
let starts: usize = 0
export let symbols: usize = 0
/** A byte for each symbol. */
export let classes: usize = 0
/** For each class and then for the length, a byte for each slot. */
let columns: usize = 0
let stride: usize = 0

export function useSet(
  count: i32,
  alphabetSize: i32,
  isWide: bool,
  startsAt: usize,
  symbolsAt: usize,
  classesAt: usize,
  columnsAt: usize,
  columnSize: usize,
): void {
  size = count
  foreign = alphabetSize
  wide = isWide
  starts = startsAt
  symbols = symbolsAt
  classes = classesAt
  columns = columnsAt
  stride = columnSize
}

export function startOf(slot: i32): i32 {
  return load<i32>(starts + (slot << 2))
}

export function symbolAt<T>(text: usize, position: i32): i32 {
  return <i32>load<T>(text + ((<usize>position) << alignof<T>()))
}

export function columnOf(kind: i32): usize {
  return columns + kind * stride
}
