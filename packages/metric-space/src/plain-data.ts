// Points and keys as JSON. What JSON would change is tagged, and what it would lose is refused.
import { show } from './show.js'

/** By name, since a browser may lack one. */
const TYPED = [
  'Uint8Array',
  'Uint8ClampedArray',
  'Int8Array',
  'Uint16Array',
  'Int16Array',
  'Uint32Array',
  'Int32Array',
  'Float16Array',
  'Float32Array',
  'Float64Array',
] as const

/** Deeper data is taken to contain itself. */
const MOST_DEPTH = 200

/** Throws a phrase that says what cannot be saved. */
export function toJson(value: unknown, depth = 0): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { $: 'number', value: '-0' }
    return Number.isFinite(value) ? value : { $: 'number', value: String(value) }
  }
  if (typeof value === 'bigint') return { $: 'bigint', value: String(value) }
  if (value === undefined) return { $: 'undefined' }
  if (typeof value !== 'object') throw new TypeError(`it holds ${show(value)}`)
  if (depth > MOST_DEPTH) throw new TypeError('it holds itself, or is nested too deeply')
  const inner = (member: unknown): unknown => toJson(member, depth + 1)
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Array.prototype) {
    // One of its keys is `length`.
    checkNothingHidden(value, (value as unknown[]).length + 1)
    return Array.from(value as unknown[], inner)
  }
  if (prototype === Date.prototype) return { $: 'Date', value: inner(Number(value)) }
  if (prototype === Set.prototype || prototype === Map.prototype) {
    return { $: prototype.constructor.name, value: Array.from(value as Set<unknown>, inner) }
  }
  const type = TYPED.find((name) => prototype === globalThis[name]?.prototype)
  if (type) return { $: type, value: Array.from(value as Uint8Array, inner) }
  if (prototype !== Object.prototype && prototype !== null) {
    throw new TypeError(`it holds an instance of ${prototype.constructor?.name ?? 'a class'}`)
  }
  const entries = Object.entries(value).map(([key, member]) => [key, inner(member)])
  checkNothingHidden(value, entries.length)
  return '$' in value ? { $: 'Object', value: entries } : Object.fromEntries(entries)
}

function checkNothingHidden(value: object, shown: number): void {
  if (Reflect.ownKeys(value).length <= shown) return
  throw new TypeError('it holds a property that JSON would drop')
}

export function fromJson(json: unknown): unknown {
  if (typeof json !== 'object' || json === null) return json
  if (Array.isArray(json)) return json.map(fromJson)
  if (!('$' in json)) {
    return Object.fromEntries(Object.entries(json).map(([key, member]) => [key, fromJson(member)]))
  }
  const { $: tag, value: inside } = json as { $: unknown; value?: unknown }
  const value = fromJson(inside)
  if (tag === 'undefined') return undefined
  if (tag === 'number') return Number(value)
  if (tag === 'bigint') return BigInt(value as string)
  if (tag === 'Date') return new Date(value as number)
  if (Array.isArray(value)) {
    if (tag === 'Object') return Object.fromEntries(value)
    if (tag === 'Set' || tag === 'Map') return tag === 'Set' ? new Set(value) : new Map(value)
    const type = TYPED.find((name) => name === tag)
    if (type) return new globalThis[type](value)
  }
  throw new TypeError(`${show(tag)} is no known kind of data`)
}
