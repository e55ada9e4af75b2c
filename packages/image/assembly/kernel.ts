// The image kernels' entry. `src/program.ts` has the same list, as JavaScript sees it.

export { assign } from './assignment'
export { fillCosts } from './costs'
export { aimDistortion, sumDistortion, useDistortion } from './distortion'
export { aimTangents, multiplyTangents, useTangents } from './tangent'
