import { type PlotOptions, plot } from '@observablehq/plot'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const WIDTH = 320

/** Drawn at a phone's width, and scaled from there, so its text is never too small. */
export function Chart({ label, ...options }: PlotOptions & { readonly label: string }): VNode {
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const style = {
      width: '100%',
      height: 'auto',
      fontSize: '12px',
      background: 'none',
      overflow: 'visible',
    }
    const sizes = { width: WIDTH, height: 280, marginTop: 28, marginBottom: 38 }
    holder.current?.replaceChildren(plot({ ...sizes, style, ariaLabel: label, ...options }))
  })
  return <div ref={holder} />
}
