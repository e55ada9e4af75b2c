import type { Answers, Estimator, Points, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { answersOf, NearestCollector } from '../collector.js'
import type { Batch } from '../search.js'
import type { Scout } from './finder.js'
import { Holdings } from './holdings.js'
import { Measurer } from './measurer.js'
import { type Course, Pursuit } from './pursuit.js'
import type { Roster } from './roster.js'

/** The part of a guided batch that is plain data. */
export interface GuidedBatch extends Pick<Batch, 'k' | 'radius' | 'sorted' | 'scopes' | 'groups'> {
  readonly course: Course
  readonly roster: Roster
}

/** After these come a scanner for each scope, and then the estimator if there are codes. */
export type GuidedParts = [Points<unknown>, Scout, ...(Scanner<unknown> | Estimator<unknown>)[]]

export function createPursuitTask(
  { k, radius, sorted, scopes, groups, course, roster }: GuidedBatch,
  [queries, scout, ...rest]: GuidedParts,
): Task<Answers> {
  const holdings = new Holdings(scopes, (part) => rest[part] as Scanner<unknown>)
  const coded = rest[scopes.length] as Estimator<unknown> | undefined
  const means = { scout, estimator: coded ?? new Measurer(roster, holdings), isExact: !coded }
  const pursuit = new Pursuit(course, means, roster, holdings)
  const collectors: NearestCollector[] = []
  return function* (from, to) {
    for (let i = 0; i < to - from; i++) {
      collectors[i] ??= new NearestCollector(k, radius, sorted)
      if (groups) collectors[i].group = groups[from + i]
      pursuit.answer(queries.at(from + i), collectors[i])
      yield
    }
    return answersOf(collectors, to - from)
  }
}
