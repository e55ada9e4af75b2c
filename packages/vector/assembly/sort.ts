// Sorts the records so that neighbours share a leaf, by halving along the main direction of each
// part. Until `arrange` runs, the records are in the order of their slots.
import { addScaled, dot, normalise } from './dense'
import { payloadAt, rankAt, selectSmallest, storeKey } from './keys'
import { sumOfIntegers } from './lanes'
import { rowCount } from './rows'
import { guideSize, LEAF, levelWords, order, panelAt, recordSize, width } from './screen'
import { spare } from './workspace'

/** Directions are sought among a record's first int16 entries. */
const ENTRIES: i32 = 40
const MOST_SAMPLES: i32 = 48
const POWER_STEPS: i32 = 3

/** Splits the positions from `from` up to `to` into parts of at most `part`, a power of two. */
export function split(from: i32, to: i32, part: i32): void {
  const count = to - from
  if (count <= part) return
  // Cutting at a power of two keeps leaves, blocks and regions whole.
  const left = 1 << (31 - clz(count - 1))
  rankAlong(findDirection(from, count), from, to)
  selectSmallest(order + (from << 3), count, left)
  split(from, from + left, part)
  split(from + left, to, part)
}

/** Moves each record to its position, by following cycles, and fills the last leaf with copies. */
export function arrange(): void {
  const waiting = 0
  const placed = 1
  for (let i = 0; i < rowCount; i++) storeKey(order, i, waiting, payloadAt(order, i))
  for (let start = 0; start < rowCount; start++) {
    if (rankAt(order, start) === placed) continue
    memory.copy(spare, panelAt(start), recordSize)
    let position = start
    do {
      const source = payloadAt(order, position)
      storeKey(order, position, placed, source)
      copyRecord(panelAt(position), source === start ? spare : panelAt(source))
      position = source
    } while (position !== start)
  }
  for (let i = rowCount; i % LEAF !== 0; i++) copyRecord(panelAt(i), panelAt(rowCount - 1))
}

/** `memory.copy` calls out of Wasm, which costs more than a record does. */
function copyRecord(to: usize, from: usize): void {
  let at: usize = 0
  for (; at + 16 <= recordSize; at += 16) v128.store(to + at, v128.load(from + at))
  for (; at < recordSize; at += 4) store<i32>(to + at, load<i32>(from + at))
}

/** Returns the address of an int16 vector along which a sample of these records spreads. */
function findDirection(from: i32, count: i32): usize {
  const size = ENTRIES * 4
  const mask = spare
  const mean = mask + size
  const direction = mean + size
  const next = direction + size
  const samples = next + size
  const sampleCount = min(count, MOST_SAMPLES)
  const end = samples + sampleCount * size

  for (let entry = 0; entry < ENTRIES; entry++) {
    const inLevel = entry % (levelWords * 2)
    const isCoordinate = entry * 2 < <i32>guideSize && inLevel >= 2 && inLevel < 2 + width
    store<i32>(mask + (entry << 2), isCoordinate ? -1 : 0)
    store<f32>(mean + (entry << 2), 0)
  }
  for (let i = 0; i < sampleCount; i++) {
    const record = panelAt(payloadAt(order, from + <i32>((<i64>i * count) / sampleCount)))
    const sample = samples + i * size
    for (let entry = 0; entry < ENTRIES; entry += 4) {
      const four = v128.and(v128.load16x4_s(record + (entry << 1)), v128.load(mask + (entry << 2)))
      v128.store(sample + (entry << 2), f32x4.convert_i32x4_s(four))
    }
    addScaled(mean, 1 / <f32>sampleCount, sample, ENTRIES)
  }
  let farthest = samples
  let most: f32 = 0
  for (let sample = samples; sample < end; sample += size) {
    addScaled(sample, -1, mean, ENTRIES)
    const square = dot(sample, sample, ENTRIES)
    if (square > most) {
      most = square
      farthest = sample
    }
  }
  memory.copy(direction, farthest, size)
  for (let step = 0; step < POWER_STEPS; step++) {
    normalise(direction, ENTRIES)
    memory.fill(next, 0, size)
    for (let sample = samples; sample < end; sample += size) {
      addScaled(next, dot(sample, direction, ENTRIES), sample, ENTRIES)
    }
    memory.copy(direction, next, size)
  }
  normalise(direction, ENTRIES)
  for (let entry = 0; entry < ENTRIES; entry++) {
    store<i16>(next + (entry << 1), <i16>(load<f32>(direction + (entry << 2)) * 30000))
  }
  return next
}

function rankAlong(direction: usize, from: i32, to: i32): void {
  for (let position = from; position < to; position++) {
    const slot = payloadAt(order, position)
    const record = panelAt(slot)
    let sum = i32x4.splat(0)
    for (let at: usize = 0; at < <usize>ENTRIES * 2; at += 16) {
      sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(direction + at), v128.load(record + at)))
    }
    storeKey(order, position, sumOfIntegers(sum), slot)
  }
}
