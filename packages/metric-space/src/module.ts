import type { Parameters } from './distance.js'
import type { Recipe } from './recipe.js'
import { recipe } from './recipes.js'

/** How a worker gets a user's distance from the module that exports it. */
export function moduleRecipe(
  module: string | URL,
  name: string,
  parameters: Parameters,
): Recipe | undefined {
  const url = String(module)
  if (!URL.canParse(url) || /^[a-z]:\\/i.test(url)) {
    throw new TypeError(`The module of ${name} must be a whole URL, such as import.meta.url`)
  }
  if (isMainScript(url)) {
    throw new Error(
      `Move ${name} to a module of its own: every worker imports it, and would run your program again`,
    )
  }
  return recipe('importDistance', { url, name, parameters })
}

function isMainScript(url: string): boolean {
  const node = globalThis.process
  if (!node?.getBuiltinModule || !url.startsWith('file:')) return false
  try {
    // Node finds its main script as `require` would: through links, and without an extension too.
    const { resolve } = node.getBuiltinModule('node:module').createRequire(url)
    return resolve(node.argv[1]) === resolve(node.getBuiltinModule('node:url').fileURLToPath(url))
  } catch {
    return false
  }
}
