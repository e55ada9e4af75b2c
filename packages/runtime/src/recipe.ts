/** How a worker makes a value: it imports `module` and calls `name(data, context)`. */
export interface Recipe {
  readonly module: string
  readonly name: string
  readonly data: unknown
  /** Values to make first. They arrive in the context. */
  readonly parts?: readonly Recipe[]
}

export interface RecipeContext<Parts = unknown[]> {
  /** The number that `mount` takes. */
  readonly thread: number
  readonly parts: Parts
}

/** Writes recipes for the functions that a module exports. */
export type RecipeBook<Module> = <Name extends keyof Module & string>(
  name: Name,
  data: Module[Name] extends (data: infer Data, context: never) => unknown ? Data : never,
  parts?: readonly Recipe[],
) => Recipe

/** `source` is the text of a module that has no imports. */
export function recipeBook<Module>(source: string): RecipeBook<Module> {
  let module: string | undefined
  return (name, data, parts) => {
    module ??= `data:text/javascript,${encodeURIComponent(source)}`
    return { module, name, data, parts }
  }
}
