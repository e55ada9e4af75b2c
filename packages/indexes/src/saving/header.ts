// What a saved index's header says. docs/saved-format.md describes it.
import type { Dump } from '@nigh/metric-space'
import type { FileKind, Place } from '@nigh/runtime'
import type { Settings } from '../settings.js'
import type { TreeKind } from '../trees/tree.js'
import type { Witness } from './witnesses.js'

export const INDEX: FileKind = {
  magic: 'NIGH',
  version: 1,
  noun: 'index',
  usage: 'load() takes the bytes that save() gave, or a stream of them, and then the distance',
}

export interface Header {
  readonly distance: { readonly name: string; readonly parameters: unknown }
  readonly witnesses?: readonly Witness[]
  readonly settings: Settings
  readonly nextId: number
  /** Whether the points went through a codec. */
  readonly encoded: boolean
  readonly segments: readonly SavedSegment[]
  readonly guide?: SavedGuide
  /** Blocks of JSON, each a list. */
  readonly keys?: readonly Place[]
}

export interface SavedSegment {
  readonly size: number
  readonly firstId: number
  readonly gaps?: Place
  /** A kernel's own dump, or else blocks of JSON. */
  readonly dump?: { readonly form: Dump['form']; readonly bytes: Place }
  readonly points?: readonly Place[]
  readonly tree?: {
    readonly kind: TreeKind
    readonly leafSize: number
    readonly order: Place
    readonly uint32: Readonly<Record<string, Place>>
    readonly float64: Readonly<Record<string, Place>>
  }
}

/** The graph or the hash tables of an approximate index. */
export interface SavedGuide {
  readonly size: number
  readonly fittedSize: number
  readonly unchecked: number
  readonly codes?: SavedSegment['dump']
  readonly numbers: Readonly<Record<string, number>>
  readonly arrays: Readonly<Record<string, Place>>
}
