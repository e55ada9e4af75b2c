/** One bit for each slot of a segment. */
export type Mask = Uint32Array

export function emptyMask(size: number): Mask {
  return new Uint32Array(Math.ceil(size / 32))
}

export function fullMask(size: number): Mask {
  return emptyMask(size).fill(0xffffffff)
}

export function has(mask: Mask, slot: number): boolean {
  return (mask[slot >>> 5] & (1 << slot)) !== 0
}

export function include(mask: Mask, slot: number): void {
  mask[slot >>> 5] |= 1 << slot
}

export function exclude(mask: Mask, slot: number): void {
  mask[slot >>> 5] &= ~(1 << slot)
}

/** The slots that are set, in order, given that there are `count` of them. */
export function slotsOf(mask: Mask, count: number): Int32Array {
  const slots = new Int32Array(count)
  for (let word = 0, found = 0; found < count; word++) {
    for (let bits = mask[word]; bits !== 0 && found < count; bits &= bits - 1) {
      slots[found++] = word * 32 + 31 - Math.clz32(bits & -bits)
    }
  }
  return slots
}
