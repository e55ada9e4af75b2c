import {
  type BatchOptions,
  type Index,
  isIterable,
  type Neighbor,
  type Neighborhoods,
  type OwnNeighborhoods,
  type OwnOptions,
  type Pair,
  type Points,
  type Searcher,
  type SearchOptions,
  show,
} from '@nigh/metric-space'
import { Rows } from './neighborhoods.js'
import type { InspectableIndex } from './shell.js'

/** Addresses an index by keys of your own, told apart as a `Map`'s are. Tied neighbours rank by when they were set. */
export class KeyedIndex<Key, T, Query = T, Tuning = unknown> implements Searcher<Query, Key> {
  readonly #ids = new Map<Key, number>()
  readonly #keys = new Map<number, Key>()
  /** For each search that is running, the keys that have been dropped since it began. */
  readonly #dropped = new Set<Pick<WeakRef<Map<number, Key>>, 'deref'>>()

  constructor(
    /** Change it only through this wrapper, or its points will have no keys. */
    readonly index: Index<T, Query, Tuning>,
    keys: Iterable<Key>,
  ) {
    const [ids, list] = [index.ids(), [...keys]]
    if (list.length !== ids.length)
      throw new RangeError(`There are ${list.length} keys for ${ids.length} points`)
    checkDistinct(list)
    for (let i = 0; i < list.length; i++) this.#bind(list[i], ids[i])
  }

  get size(): number {
    return this.#ids.size
  }

  /** In the order in which they were last set. */
  keys(): IterableIterator<Key> {
    return this.#ids.keys()
  }

  /** The same as a list, for what takes any searcher. */
  ids(): Key[] {
    return [...this.keys()]
  }

  /** The keys of the index's points, in the order of their ids. Throws if the two no longer match. */
  keysById(): Key[] {
    const ids = this.index.ids()
    if (ids.length === this.size && ids.every((id) => this.#keys.has(id))) return [...this.keys()]
    throw new Error('The index was changed behind its keys, so they no longer match its points')
  }

  has(key: Key): boolean {
    return this.#ids.has(key)
  }

  get(key: Key): T | undefined {
    const id = this.#ids.get(key)
    return id === undefined ? undefined : this.index.point(id)
  }

  /** Adds a point, in place of any that has this key. If the point is refused, the old one stays. */
  set(key: Key, point: T): this {
    this.#bind(key, this.index.add(point))
    return this
  }

  /** Sets all the entries or none. */
  setAll(entries: Iterable<readonly [Key, T]>): this {
    const list = [...entries]
    const bad = list.findIndex((entry) => !Array.isArray(entry) || entry.length !== 2)
    if (bad >= 0) throw new TypeError(`Entry ${bad} is ${show(list[bad])}, not a [key, point] pair`)
    const ids = this.index.addAll(list.map(([, point]) => point))
    for (let i = 0; i < list.length; i++) this.#bind(list[i][0], ids[i])
    return this
  }

  delete(key: Key): boolean {
    const id = this.#ids.get(key)
    if (id === undefined) return false
    this.#ids.delete(key)
    this.#keys.delete(id)
    for (const batch of this.#dropped) if (!batch.deref()?.set(id, key)) this.#dropped.delete(batch)
    return this.index.remove(id)
  }

  nearest(query: Query, k: number, options?: SearchOptions<Key> & Tuning): Neighbor<Key>[] {
    return this.#rename(() => this.index.nearest(query, k, this.#translate(options)))
  }

  within(query: Query, radius: number, options?: SearchOptions<Key> & Tuning): Neighbor<Key>[] {
    return this.#rename(() => this.index.within(query, radius, this.#translate(options)))
  }

  nearestAll(
    queries: Points<Query>,
    k: number,
    options?: BatchOptions<Key> & Tuning,
  ): Promise<Neighborhoods<Key>> {
    return this.#renameAll(() => this.index.nearestAll(queries, k, this.#translate(options)))
  }

  withinAll(
    queries: Points<Query>,
    radius: number,
    options?: BatchOptions<Key> & Tuning,
  ): Promise<Neighborhoods<Key>> {
    return this.#renameAll(() => this.index.withinAll(queries, radius, this.#translate(options)))
  }

  async nearestOthers(
    k: number,
    options?: OwnOptions<Key> & Tuning,
  ): Promise<OwnNeighborhoods<Key>> {
    const ids = this.keysById()
    const groupOf = options?.groups
    const groups = (id: number): unknown => groupOf?.(this.#keyOf(id))
    const plain = this.#translate(options)
    const own = typeof groupOf === 'function' ? { ...plain, groups } : plain
    return Object.assign(
      await this.#renameAll(() => this.index.nearestOthers(k, own as OwnOptions & Tuning)),
      { ids },
    )
  }

  keep(queries: Points<Query>): Points<unknown> {
    return this.index.keep?.(queries) ?? queries
  }

  snapshot(): Searcher<Query, Key> {
    const frozen = (this.index.snapshot?.() ?? this.index) as Index<T, Query, Tuning>
    return new KeyedIndex(frozen, this.keysById())
  }

  /** Where the distance is symmetric, `a` is the key that was set first. */
  pairs(radius: number, options?: BatchOptions<Key> & Tuning): AsyncIterable<Pair<Key>> {
    const pairs = this.index.pairs(radius, this.#translate(options))
    const { keyOf, end } = this.#beginSearch(true)
    return (async function* () {
      try {
        for await (const { a, b, distance } of pairs) yield { a: keyOf(a), b: keyOf(b), distance }
      } finally {
        end()
      }
    })()
  }

  #bind(key: Key, id: number): void {
    this.delete(key)
    this.#ids.set(key, id)
    this.#keys.set(id, key)
  }

  #keyOf(id: number, dropped?: Map<number, Key>): Key {
    const keys = this.#keys.has(id) ? this.#keys : dropped
    if (keys?.has(id)) return keys.get(id) as Key
    throw new Error(`Point ${id} has no key: it was added straight to the index`)
  }

  /** A filter may delete keys while the search is on. */
  #rename(search: () => Neighbor[]): Neighbor<Key>[] {
    const { keyOf, end } = this.#beginSearch()
    try {
      return search().map(({ id, distance }) => ({ id: keyOf(id), distance }))
    } finally {
      end()
    }
  }

  /** A search sees the keys as they were when it began. A stream may be abandoned, and is then forgotten. */
  #beginSearch(isStream = false): { keyOf: (id: number) => Key; end: () => void } {
    const dropped = new Map<number, Key>()
    // A weak reference holds on until the event loop turns, which a loop of single searches never lets it.
    const batch = isStream ? new WeakRef(dropped) : { deref: () => dropped }
    this.#dropped.add(batch)
    return { keyOf: (id) => this.#keyOf(id, dropped), end: () => void this.#dropped.delete(batch) }
  }

  async #renameAll(search: () => Promise<Neighborhoods>): Promise<Neighborhoods<Key>> {
    const { keyOf, end } = this.#beginSearch()
    try {
      const found = await search()
      const keys = Array.from(found, (row) => row.map(({ id }) => keyOf(id)))
      return new Rows(found.length, (i) =>
        found.row(i).map(({ distance }, rank) => ({ id: keys[i][rank], distance })),
      )
    } finally {
      end()
    }
  }

  #translate(options?: SearchOptions<Key> & Tuning): (SearchOptions & Tuning) | undefined {
    const filter = options?.filter
    if (typeof filter === 'function')
      return { ...(options as Tuning), filter: (id) => filter(this.#keyOf(id)) }
    // What is no list of keys is left for the index to refuse.
    if (!isIterable(filter)) return options as SearchOptions & Tuning
    return {
      ...(options as Tuning),
      filter: [...filter].flatMap((key) => this.#ids.get(key) ?? []),
    }
  }
}

/** `keys` are those of the points that the index already has, in the order of their ids. */
export function keyed<T, Query, Tuning, Key = string>(
  index: InspectableIndex<T, Query, Tuning>,
  keys?: Iterable<Key>,
): KeyedIndex<Key, T, Query, Tuning> & { readonly index: InspectableIndex<T, Query, Tuning> }
export function keyed<T, Key = string>(index: Index<T>, keys?: Iterable<Key>): KeyedIndex<Key, T>
export function keyed<T, Key>(index: Index<T>, keys: Iterable<Key> = []): KeyedIndex<Key, T> {
  return new KeyedIndex(index, keys)
}

function checkDistinct(keys: readonly unknown[]): void {
  const seen = new Set<unknown>()
  const twice = keys.findIndex((key) => seen.size === seen.add(key).size)
  if (twice >= 0)
    throw new RangeError(`Key ${twice} is ${show(keys[twice])}, which an earlier point has`)
}
