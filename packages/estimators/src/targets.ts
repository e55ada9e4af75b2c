import { type CarriedTargets, isPoints, type Points, show } from '@nigh/metric-space'

/**
 * What each point is an example of: a list in the order of the ids, a Map, or a look-up by
 * id, which is also given any target that the searcher found with the neighbour.
 */
export type Targets<Target, Id = number> =
  Points<Target> | ReadonlyMap<Id, Target> | ((id: Id, found?: unknown) => Target)

export function isCarried<Target, Id>(
  targets: Targets<Target, Id>,
): targets is CarriedTargets<Target, Id> {
  return typeof targets === 'function' && 'counts' in targets
}

/** Carried targets are read off the neighbours, so another searcher's would give the wrong column. */
export function checkCarried<Target, Id>(
  targets: Targets<Target, Id>,
  { carries }: { readonly carries?: string },
): void {
  if (!isCarried(targets) || targets.column === carries) return
  throw new TypeError(
    `These are the targets of ${targets.column ?? 'no column'}, but the searcher gives ${carries ?? 'none'}`,
  )
}

/** How one kind of target is checked and held. */
export interface TargetKind<Target, Held> {
  readonly noun: string
  /** `id` is for the error, if the target will not do. */
  hold(target: Target, id: unknown): Held
  /** Throws where `hold` would, but learns nothing from the target. */
  vet?(target: Target, id: unknown): void
  targetOf(held: Held): Target
}

/** The targets that an estimator was given, and those that it has learned since. */
export class TargetTable<Target, Held, Id> {
  private readonly listed: (Held | undefined)[] = []
  private readonly keyed = new Map<Id, Held>()
  private readonly lookUp: ((id: Id, found?: unknown) => Target) | undefined
  private hasShrunk = false
  private readonly batches = new Set<Promise<unknown>>()

  /** `count` is the number of ids that the index has handed out, if that is known. */
  constructor(
    targets: Targets<Target, Id>,
    readonly kind: TargetKind<Target, Held>,
    count?: number,
  ) {
    const { noun } = kind
    if (typeof targets === 'function') this.lookUp = targets
    else if (targets instanceof Map) {
      for (const [id, target] of targets) this.keyed.set(id, kind.hold(target, id))
    } else if (!isPoints(targets)) {
      throw new TypeError(
        `${noun}s must be a list, a Map or a function of the id. Options come after them.`,
      )
    } else if (targets.length !== (count ?? targets.length)) {
      throw new RangeError(
        `Expected one ${noun} for each of the ${count} ids, but got ${targets.length}`,
      )
    } else {
      for (let id = 0; id < targets.length; id++)
        this.listed.push(kind.hold(targets.at(id) as Target, id))
    }
  }

  /** Undefined for a look-up, which cannot list them. */
  ids(): Id[] | undefined {
    return this.lookUp ? undefined : ([...this.listed.keys(), ...this.keyed.keys()] as Id[])
  }

  get(id: Id, found?: unknown): Held {
    return this.peek(id, found) ?? this.refuse(id)
  }

  peek(id: Id, found?: unknown): Held | undefined {
    const known = (typeof id === 'number' ? this.listed[id] : undefined) ?? this.keyed.get(id)
    return known ?? (this.lookUp && this.kind.hold(this.lookUp(id, found), id))
  }

  set(id: Id, held: Held): void {
    // A list is quicker to read, but could not shrink, so it stops growing at the first removal.
    if (id === this.listed.length && !this.hasShrunk) this.listed.push(held)
    else this.keyed.set(id, held)
  }

  /** A batch sees the index as it was when it began, so the target stays until those under way end. */
  delete(id: Id): void {
    this.hasShrunk = true
    if (this.batches.size === 0) this.keyed.delete(id)
    else Promise.allSettled(this.batches).then(() => this.keyed.delete(id))
  }

  holdDuring<Result>(batch: Promise<Result>): Promise<Result> {
    this.batches.add(batch)
    return batch.finally(() => this.batches.delete(batch))
  }

  private refuse(id: Id): never {
    throw new RangeError(
      `Point ${show(id)} has no ${this.kind.noun}. Give one for every id, and add points through the estimator, not its index.`,
    )
  }
}
