import type { VNode } from 'preact'
import type { Labelled } from './clouds.js'
import { COLORS, Dots } from './plane.js'

/** Points in the colours of their classes. */
export function Classes({
  places,
  labels,
  ...look
}: Labelled & { readonly radius: number; readonly opacity?: number }): VNode {
  return (
    <>
      {[...new Set(labels)].map((label) => (
        <Dots
          key={label}
          places={places.filter((_, i) => labels[i] === label)}
          color={COLORS[label % COLORS.length]}
          {...look}
        />
      ))}
    </>
  )
}
