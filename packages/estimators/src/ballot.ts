// The classifier's rule: the class with the most weight wins.
import { show } from '@nigh/metric-space'
import type { Panel } from './panel.js'
import type { Rule } from './rule.js'

/**
 * Who wins a tied vote: the class with the nearest member, or the one with the lowest label, which
 * is scikit-learn's rule.
 */
export type Ties = 'nearest' | 'lowest'

/** There is one for each label. Its other fields belong to the latest count that it was in. */
export class Class<Label> {
  round = 0
  votes = 0
  /** Its nearest member's place in the panel. */
  nearest = 0

  constructor(readonly label: Label) {}
}

/** Votes this close are tied, since only the order of their sums sets them apart. */
const TIE = 1 + 1e-13

export class Ballot<Label> implements Rule<Label, Class<Label>> {
  readonly noun = 'label'
  // A Map tells 1 from "1", and has no special keys.
  private readonly classes = new Map<Label, Class<Label>>()
  private readonly standing: Class<Label>[] = []
  private round = 0

  constructor(private readonly ties: Ties = 'nearest') {
    if (ties !== 'nearest' && ties !== 'lowest')
      throw new RangeError(`ties must be 'nearest' or 'lowest', not ${show(ties)}`)
  }

  hold(label: Label): Class<Label> {
    const known = this.classes.get(label)
    if (known) return known
    const created = new Class(label)
    this.classes.set(label, created)
    return created
  }

  targetOf({ label }: Class<Label>): Label {
    return label
  }

  decide(panel: Panel<Class<Label>, unknown>): Label {
    return this.winner(this.count(panel), panel).label
  }

  /** The share of the vote for each class that got any, the winner first. */
  shares(panel: Panel<Class<Label>, unknown>): Map<Label, number> {
    const count = this.count(panel)
    const winner = count > 0 ? this.winner(count, panel) : undefined
    const ranked = this.standing
      .slice(0, count)
      .sort((a, b) => (a === winner ? -1 : b === winner ? 1 : this.compare(a, b, panel)))
    return new Map(ranked.map(({ label, votes }) => [label, votes / panel.total]))
  }

  /** Lists the classes that got a vote in `standing`, and returns their number. */
  private count(panel: Panel<Class<Label>, unknown>): number {
    const { members, weights, size } = panel
    const round = ++this.round
    let count = 0
    for (let i = 0; i < size; i++) {
      const voter = members[i]
      if (weights[i] === 0) continue
      if (voter.round === round) {
        voter.votes += weights[i]
        if (panel.distanceOf(i) < panel.distanceOf(voter.nearest)) voter.nearest = i
      } else {
        voter.round = round
        voter.votes = weights[i]
        voter.nearest = i
        this.standing[count++] = voter
      }
    }
    return count
  }

  private winner(count: number, panel: Panel<Class<Label>, unknown>): Class<Label> {
    let winner = this.standing[0]
    for (let i = 1; i < count; i++)
      if (this.compare(this.standing[i], winner, panel) < 0) winner = this.standing[i]
    return winner
  }

  /** Negative if `a` beats `b`. Equally near members are seated in the order of their ids. */
  private compare(a: Class<Label>, b: Class<Label>, panel: Panel<unknown, unknown>): number {
    if (a.votes > b.votes * TIE || b.votes > a.votes * TIE) return b.votes - a.votes
    return (
      (this.ties === 'lowest' ? compareLabels(a.label, b.label) : 0) ||
      panel.distanceOf(a.nearest) - panel.distanceOf(b.nearest) ||
      a.nearest - b.nearest
    )
  }
}

/** Orders different labels by the name of their type, then by value. Objects and symbols have no order. */
export function compareLabels<Label>(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1
  if (typeof a === 'symbol' || Object(a) === a || Object(b) === b) return 0
  // If neither is lower, one is NaN, which goes last.
  return a < b || Number.isNaN(b) ? -1 : 1
}
