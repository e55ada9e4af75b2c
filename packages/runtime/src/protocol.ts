// The messages between the pool and its workers.
import type { Range } from './claims.js'
import type { Recipe } from './recipe.js'

/** Asks a worker to join a job. */
export interface Invitation {
  readonly recipe: Recipe
  readonly range: Range
  readonly thread: number
}

/** A worker takes its invitations in order, so each report concerns the oldest that is open. */
export type Report =
  | { readonly kind: 'ready' }
  | { readonly kind: 'chunk'; readonly from: number; readonly to: number; readonly result: unknown }
  | { readonly kind: 'warning'; readonly text: string }
  | { readonly kind: 'failed'; readonly error: unknown }
  | { readonly kind: 'left' }
