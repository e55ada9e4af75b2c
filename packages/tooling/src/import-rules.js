// Imports point one way: apps, then feature packages, then `runtime` and `metric-space`.

const FOUNDATION = ['metric-space', 'runtime']

/** Beyond the foundation, what else a feature package or an app may use. @type {Record<string, string[]>} */
const EXTRA = {
  cli: ['mnist', 'renderer'],
  bench: ['renderer'],
  divergence: ['vector'],
  image: ['vector'],
}

/**
 * @param {string} from A workspace folder, such as `packages/vector`.
 * @param {string} specifier What one of its source files imports, or its manifest depends on.
 * @param {string[]} folders Every workspace folder.
 * @returns {boolean}
 */
export function mayImport(from, specifier, folders) {
  const [, target, subpath] = /^@nigh\/([^/]+)(\/(?:src|dist)\b)?/.exec(specifier) ?? []
  if (!target) return true
  const [group, name] = from.split('/')
  if (subpath || target === 'tooling' || FOUNDATION.includes(name)) return false
  if (FOUNDATION.includes(target) || EXTRA[name]?.includes(target)) return true
  return group === 'apps' && (target === 'kit' || folders.includes(`packages/${target}`))
}
