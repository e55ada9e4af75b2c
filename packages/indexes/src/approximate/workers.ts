// What workers import for approximate indexes. The build inlines it as `generated/workers.ts`.
import type { Answers, Estimator, Hash, Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import type { Scope } from '../scope.js'
import type { Scout } from './finder.js'
import { type Build, createBuildTask } from './hnsw/build-task.js'
import type { Graph } from './hnsw/graph.js'
import { Walker } from './hnsw/walker.js'
import { Holdings } from './holdings.js'
import { Prober } from './lsh/prober.js'
import type { Tables } from './lsh/tables.js'
import { Measurer } from './measurer.js'
import { createPursuitTask, type GuidedBatch, type GuidedParts } from './pursuit-task.js'
import type { Roster } from './roster.js'

export function pursuit(batch: GuidedBatch, { parts }: RecipeContext<GuidedParts>): Task<Answers> {
  return createPursuitTask(batch, parts)
}

export function measurer(
  { roster, scopes }: { roster: Roster; scopes: readonly Scope[] },
  { parts: [points, ...scanners] }: RecipeContext<[Points<unknown>, ...Scanner<unknown>[]]>,
): Estimator<unknown> {
  const holdings = new Holdings(scopes, (part) => scanners[part])
  return new Measurer(roster, holdings, (node) => points.at(node))
}

export function build(
  data: Build,
  { thread, parts: [estimator] }: RecipeContext<[Estimator<unknown>]>,
): Task<void> {
  return createBuildTask(data, estimator, thread)
}

export function walker({ graph, roster }: { graph: Graph; roster: Roster }): Scout {
  return new Walker(graph, roster)
}

export function prober(
  { tables, roster }: { tables: Tables; roster: Roster },
  { parts: [hash] }: RecipeContext<[Hash<unknown>]>,
): Scout {
  return new Prober(tables, roster, hash)
}
