/**
 * Who wins a tied vote: the class with the nearest member, or the one with the lowest label, which
 * is scikit-learn's rule.
 */
export type Ties = 'nearest' | 'lowest'

/** The label that most of the neighbours have, given their labels nearest first. */
export function vote<Label>(labels: readonly Label[], ties: Ties = 'nearest'): Label {
  if (labels.length === 0) throw new RangeError('There is no example to take a label from')
  return tally(labels, ties)[0][0]
}

/** Each label with its number of votes, the winner first. */
export function tally<Label>(labels: readonly Label[], ties: Ties): [Label, number][] {
  checkTies(ties)
  // A Map tells 1 from "1", has no special keys, and keeps classes in the order of their nearest.
  const votes = new Map<Label, number>()
  for (const label of labels) votes.set(label, (votes.get(label) ?? 0) + 1)
  return [...votes].sort(
    ([a, forA], [b, forB]) => forB - forA || (ties === 'lowest' ? compare(a, b) : 0),
  )
}

export function checkTies(ties: Ties): void {
  if (ties === 'nearest' || ties === 'lowest') return
  throw new RangeError(`ties must be 'nearest' or 'lowest', not ${String(ties)}`)
}

/** By the name of the type, then by value. Objects and symbols have no order, so nearness decides. */
function compare<Label>(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1
  if (typeof a === 'symbol' || Object(a) === a) return 0
  // Labels differ, so if neither is lower, one is NaN, which goes last.
  return a < b || Number.isNaN(b) ? -1 : 1
}
