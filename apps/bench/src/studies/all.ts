import { approximate } from './approximate.js'
import { breadth } from './breadth.js'
import { choice } from './choice.js'
import { churn } from './churn.js'
import { curse } from './curse.js'
import { dragging } from './dragging.js'
import { duplicates } from './duplicates.js'
import { growth } from './growth.js'
import { images } from './images.js'
import { loading } from './loading.js'
import { mnemonist } from './mnemonist.js'
import { painting } from './painting.js'
import { postgres } from './postgres.js'
import { reweighting } from './reweighting.js'
import type { Study } from './study.js'
import { surface } from './surface.js'
import { tables } from './tables.js'
import { validation } from './validation.js'

export const STUDIES: Readonly<Record<string, Study>> = {
  mnemonist,
  duplicates,
  curse,
  growth,
  choice,
  validation,
  reweighting,
  painting,
  dragging,
  images,
  approximate,
  loading,
  churn,
  tables,
  surface,
  breadth,
  postgres,
}
