import type { Roster } from './roster.js'

/** Lists the nodes that a search has not come to before. */
export class Visits {
  /** Those that `note` has found new, up to `count`. The caller may set that back to 0. */
  readonly fresh: Int32Array
  count = 0
  private marks: Uint8Array | undefined
  private stamp = 0

  constructor(
    private readonly roster: Roster,
    room: number,
  ) {
    this.fresh = new Int32Array(room)
  }

  /** Forgets every node. */
  begin(): void {
    this.marks ??= new Uint8Array(this.roster.ids.length)
    this.count = 0
    if (++this.stamp <= 255) return
    this.marks.fill(0)
    this.stamp = 1
  }

  mark(node: number): void {
    ;(this.marks as Uint8Array)[node] = this.stamp
  }

  note(nodes: Int32Array, from: number, to: number): void {
    const { fresh, stamp } = this
    const { removed, removedCount } = this.roster
    const marks = this.marks as Uint8Array
    let { count } = this
    for (let first = from; first < to; first += 32) {
      // With no branch or store between them, the loads do not wait for each other.
      let unseen = 0
      for (let at = Math.min(first + 32, to) - 1; at >= first; at--)
        unseen = (unseen << 1) | Number(marks[nodes[at]] !== stamp)
      for (; unseen !== 0; unseen &= unseen - 1) {
        const node = nodes[first + 31 - Math.clz32(unseen & -unseen)]
        if (marks[node] === stamp) continue
        marks[node] = stamp
        if (removedCount === 0 || !removed[node]) fresh[count++] = node
      }
    }
    this.count = count
  }
}
