// What two strings share at their start and end changes no count of edits. Both stop short of any
// surrogate, so that no code point is cut in two.

export function commonPrefix(a: string, b: string): number {
  const most = Math.min(a.length, b.length)
  let length = 0
  for (; length < most; length++) {
    const unit = a.charCodeAt(length)
    if (unit !== b.charCodeAt(length) || (unit & 0xf800) === 0xd800) break
  }
  return length
}

/** It does not overlap the prefix. */
export function commonSuffix(a: string, b: string, prefix: number): number {
  const most = Math.min(a.length, b.length) - prefix
  let length = 0
  for (; length < most; length++) {
    const unit = a.charCodeAt(a.length - 1 - length)
    if (unit !== b.charCodeAt(b.length - 1 - length) || (unit & 0xf800) === 0xd800) break
  }
  return length
}
