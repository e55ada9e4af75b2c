import type { Panel } from './panel.js'
import type { TargetKind } from './targets.js'

/** What sets a classifier apart from a regressor. */
export interface Rule<Target, Held> extends TargetKind<Target, Held> {
  /** The panel has some weight. */
  decide(panel: Panel<Held, unknown>): Target
}
