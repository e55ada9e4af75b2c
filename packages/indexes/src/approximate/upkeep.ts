// Keeps codes and finder fitted to the points, as those grow in number or change in kind.
import type { Codes } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { Chart } from './chart.js'
import { type Random, randomFor } from './random.js'
import type { Site } from './site.js'
import { chooseCodes, holdTrial, probeNewest, stillRank } from './trial.js'

/** Fewer points are no fair sample to fit anything to. */
export const FEWEST_TO_FIT = 256

const GROWTH_BEFORE_REFIT = 1.5

/** In between, the fit is tried on the newest points once they are this share of all. */
const [SHARE_BEFORE_CHECK, FEWEST_TO_CHECK] = [1 / 32, 64]

/** Codes the last `count` nodes, unless it is time to fit everything afresh. */
export function* takeIn(
  chart: Chart,
  count: number,
  seed: number,
  siteOf: () => Site,
): Steps<void> {
  const site = siteOf()
  const { size, ids } = chart.roster
  const { fittedSize } = chart.upkeep
  const unchecked = Math.min(chart.upkeep.unchecked + count, size)
  const random = (): Random => randomFor(seed, ~ids[size - count])
  chart.upkeep = { fittedSize, unchecked }
  if (site.liveCount < Math.max(GROWTH_BEFORE_REFIT * fittedSize, FEWEST_TO_FIT)) {
    yield* appendAll(chart.codes, site)
    const isDue = unchecked >= Math.max(SHARE_BEFORE_CHECK * size, FEWEST_TO_CHECK)
    if (!isDue || site.liveCount < FEWEST_TO_FIT) return
    chart.upkeep = { fittedSize, unchecked: 0 }
    if (yield* stillFits(chart, site, count, unchecked, random())) return
  }
  const { coding } = site.kernel
  const newest = Math.max(unchecked, site.liveCount - fittedSize)
  const trial =
    coding || chart.finder.wantsTrial ? yield* holdTrial(site, newest, random()) : undefined
  const chosen = trial && coding && (yield* chooseCodes(coding, site, trial))
  const codes = chosen?.select([], ids.length)
  yield* appendAll(codes, site)
  chart.codes = codes
  chart.kit = undefined
  yield* chart.finder.refit(siteOf(), size - count, trial)
  chart.upkeep = { fittedSize: site.liveCount, unchecked: 0 }
}

function* stillFits(
  { codes, finder, roster }: Chart,
  site: Site,
  count: number,
  newest: number,
  random: Random,
): Steps<boolean> {
  if (!codes && !finder.stillFinds) return true
  const probes = yield* probeNewest(site, newest, random)
  if (codes && !stillRank(site.estimator, probes)) return false
  return finder.stillFinds?.(site, roster.size - count, probes) ?? true
}

function* appendAll(codes: Codes<unknown> | undefined, site: Site): Steps<void> {
  while (codes && codes.size < site.roster.size) {
    codes.append(site.queryAt(codes.size))
    yield
  }
}
