// Splits that keep each group of examples whole.
import type { Points } from '@nigh/metric-space'
import { countsOf, groupBy, sum } from '../counts.js'
import { seeded, shuffle } from '../random.js'

/** Numbers each example's part. `shares` are the sizes to aim at, and no part is left empty. */
export function divideGroups(
  targets: readonly unknown[],
  names: Points<unknown>,
  shares: readonly number[],
  { seed, stratified }: { readonly seed?: number; readonly stratified?: boolean },
): Int32Array {
  if (names.length !== targets.length)
    throw new RangeError(`groups has ${names.length} entries for ${targets.length} examples`)
  const groups = [...groupBy(targets.keys(), (i) => names.at(i)).values()]
  if (groups.length < shares.length)
    throw new RangeError(`${groups.length} groups are too few for ${shares.length} parts`)
  if (seed !== undefined) shuffle(groups, seeded(seed))
  else if (stratified) groups.sort((a, b) => b.length - a.length)
  const parts = stratified ? balance(groups, shares, targets) : cut(groups, shares)
  const partOf = new Int32Array(targets.length)
  for (const [turn, members] of groups.entries()) for (const i of members) partOf[i] = parts[turn]
  return partOf
}

/** Keeps the groups in order. A part ends before the first group that is mostly past its share. */
function cut(groups: readonly number[][], shares: readonly number[]): number[] {
  let [part, end, before] = [0, shares[0], 0]
  return groups.map(({ length }, turn) => {
    const isDue = before + length / 2 > end || groups.length - turn < shares.length - part
    if (turn > 0 && isDue && part < shares.length - 1) end += shares[++part]
    before += length
    return part
  })
}

/** Gives each group in turn to the part that is shortest of the group's labels. */
function balance(
  groups: readonly number[][],
  shares: readonly number[],
  targets: readonly unknown[],
): number[] {
  const totals = countsOf(targets)
  const parts = shares.map((share, number) => ({ number, share, held: new Map<unknown, number>() }))
  return groups.map((members, turn) => {
    const own = [...countsOf(members.map((i) => targets[i]))]
    const empty = parts.filter(({ held }) => held.size === 0)
    const choices = empty.length === groups.length - turn ? empty : parts
    // What the group would add to Σ held² / (share × total), which is least where all are in proportion.
    const costs = choices.map(({ share, held }) =>
      sum(
        own.map(
          ([label, count]) =>
            (count * (2 * (held.get(label) ?? 0) + count)) / share / (totals.get(label) as number),
        ),
      ),
    )
    const { number, held } =
      choices[costs.reduce((best, cost, i) => (cost < costs[best] ? i : best), 0)]
    for (const [label, count] of own) held.set(label, (held.get(label) ?? 0) + count)
    return number
  })
}
