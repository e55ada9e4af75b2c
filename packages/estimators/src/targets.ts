/** What each point is an example of: a list in the order of the ids, or a look-up by id. */
export type Targets<Target> = ArrayLike<Target> | ((id: number) => Target)

/** The targets that an estimator was given, and those that it has learned since. */
export class TargetTable<Target> {
  private readonly given: readonly Target[] | ((id: number) => Target)
  private readonly added = new Map<number, Target>()
  private readonly batches = new Set<Promise<unknown>>()

  /** `count` is the number of ids that the index has handed out. */
  constructor(
    targets: Targets<Target>,
    count: number,
    private readonly noun: string,
  ) {
    if (typeof targets !== 'function' && typeof targets?.length !== 'number') {
      throw new TypeError(
        `${noun}s must be a list or a function of the id. Options come after them.`,
      )
    }
    if (typeof targets !== 'function' && targets.length !== count) {
      throw new RangeError(
        `Expected one ${noun} for each of the index's ${count} ids, but got ${targets.length}`,
      )
    }
    this.given = typeof targets === 'function' ? targets : Array.from(targets)
  }

  get(id: number): Target {
    const { given, added } = this
    if (added.has(id)) return added.get(id) as Target
    if (typeof given === 'function') return given(id)
    if (id < given.length) return given[id]
    throw new RangeError(
      `Point ${id} has no ${this.noun}: add points through the estimator, not its index`,
    )
  }

  set(id: number, target: Target): void {
    this.added.set(id, target)
  }

  /** A batch sees the index as it was when it began, so the target stays until those under way end. */
  delete(id: number): void {
    if (this.batches.size === 0) this.added.delete(id)
    else Promise.allSettled(this.batches).then(() => this.added.delete(id))
  }

  holdDuring<Result>(batch: Promise<Result>): Promise<Result> {
    this.batches.add(batch)
    return batch.finally(() => this.batches.delete(batch))
  }
}
