// The collectors stay in JavaScript. `query` is a position in the group being searched.

export declare function accepts(query: i32, slot: i32): bool

/** Returns the collector's new limit. */
export declare function offer(query: i32, slot: i32, distance: f64): f64

/** Writes a slot's embedding. */
export declare function embed(slot: i32, out: usize): void
