// The collector stays in JavaScript.

export declare function accepts(slot: i32): bool

/** Returns the collector's new limit. */
export declare function offer(slot: i32, edits: i32): i32

/** The collector's limit as a distance, and not as a count of symbols. */
export declare function trueLimit(): f64
