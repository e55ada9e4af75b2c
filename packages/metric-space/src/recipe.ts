// Closures cannot cross threads, so whatever a worker needs comes with the way to make it there.

/** A value and, if it can be made on another thread too, the way to make it. */
export interface Portable<Value> {
  readonly value: Value
  readonly recipe?: Recipe
}

/** A worker imports the URL `module` and calls its export `name` with `(data, { thread, parts })`. */
export interface Recipe {
  readonly module: string
  readonly name: string
  /** Sent by structured cloning. */
  readonly data: unknown
  /** Values to make first. They arrive in the context. */
  readonly parts?: readonly Recipe[]
}

export interface RecipeContext<Parts = unknown[]> {
  /** Workers are numbered from 1. The calling thread is 0. */
  readonly thread: number
  readonly parts: Parts
}

/** Writes recipes for the functions that a module exports. A part with no recipe spoils the whole. */
export type RecipeBook<Module> = <Name extends keyof Module & string>(
  name: Name,
  data: Module[Name] extends (data: infer Data, context: never) => unknown ? Data : never,
  parts?: readonly Omit<Portable<unknown>, 'value'>[],
) => Recipe | undefined

/** `source` is the text of a module that has no imports. */
export function recipeBook<Module>(source: string): RecipeBook<Module> {
  let module: string | undefined
  return (name, data, portables = []) => {
    const parts = portables.map(({ recipe }) => recipe)
    if (!parts.every((part) => part !== undefined)) return undefined
    module ??= `data:text/javascript,${encodeURIComponent(source)}`
    return { module, name, data, parts }
  }
}

/** A portable value whose recipe is written only if it is read, which a single query never does. */
export function portable<Value>(value: Value, write: () => Recipe | undefined): Portable<Value> {
  return new Deferred(value, write)
}

class Deferred<Value> implements Portable<Value> {
  constructor(
    readonly value: Value,
    private readonly write: () => Recipe | undefined,
  ) {}

  get recipe(): Recipe | undefined {
    return this.write()
  }
}
