/** How a worker makes a value: it imports `module` and calls `name(data, { thread, parts })`. */
export interface Recipe {
  readonly module: string
  readonly name: string
  readonly data: unknown
  /** Values to make first. */
  readonly parts?: readonly Recipe[]
}
