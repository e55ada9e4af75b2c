// Recall and memory as half of Fashion-MNIST is removed and added again, five times over.
import { ask, besideThis } from '../processes.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

export interface State {
  readonly recall: number
  /** Bytes in the index's buffers, and the bytes that the process has gained. */
  readonly held: number
  readonly resident: number
  /** Milliseconds for one point. */
  readonly add?: number
  readonly remove?: number
}

export const churn: Study = async ({ folder, need }) => {
  await need('fashion')
  const results = table([
    'Index',
    'Round',
    'Recall',
    'Buffers, MB',
    'Resident, MB',
    'remove, µs',
    'add, µs',
  ])
  for (const structure of ['hnsw', 'lsh']) {
    const script = ['--expose-gc', besideThis('one-churn.js'), structure, folder]
    for (const [round, state] of ask<State[]>(process.execPath, script).entries()) {
      const sizes = [state.held, state.resident].map((bytes) => (bytes / 1e6).toFixed(0))
      const times = [state.remove, state.add].map((time) => time && (1000 * time).toFixed(0))
      results.push([structure, round, state.recall.toFixed(4), ...sizes, ...times])
    }
  }
  return results.toString()
}
