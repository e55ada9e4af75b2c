import type { Distance, Neighbor, Pair } from '@nigh/metric-space'

export interface Wanted {
  readonly k?: number
  readonly radius?: number
  readonly allows?: (id: number) => boolean
}

/** The slow, obvious index. */
export class Model<T> {
  readonly points = new Map<number, T>()
  nextId = 0

  constructor(private readonly distance: Distance<T>) {}

  add(point: T): number {
    this.points.set(this.nextId, point)
    return this.nextId++
  }

  ids(): number[] {
    return [...this.points.keys()]
  }

  search(query: T, { k = Infinity, radius = Infinity, allows = () => true }: Wanted): Neighbor[] {
    return [...this.points]
      .map(([id, point]) => ({ id, distance: this.distance(query, point) }))
      .filter(({ id, distance }) => distance <= radius && allows(id))
      .sort(byRank)
      .slice(0, k)
  }

  others(wanted: Wanted): Neighbor[][] {
    return [...this.points].map(([own, point]) =>
      this.search(point, {
        ...wanted,
        allows: (id) => id !== own && (wanted.allows?.(id) ?? true),
      }),
    )
  }

  pairs({ radius, allows }: Wanted): Pair[] {
    const rows = this.others({ radius, allows })
    return this.ids()
      .flatMap((a, row) => rows[row].map(({ id: b, distance }) => ({ a, b, distance })))
      .filter(({ a, b }) => (allows?.(a) ?? true) && (a < b || !this.distance.symmetric))
  }
}

export function byRank(a: Neighbor, b: Neighbor): number {
  return a.distance === b.distance ? a.id - b.id : a.distance - b.distance
}
