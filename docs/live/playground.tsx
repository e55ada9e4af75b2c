import { mountPlayground } from '@nigh/renderer/playground'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

export default function Playground(): VNode {
  const holder = useRef<HTMLDivElement>(null)
  // The site has its own use for the URL's hash.
  useEffect(() => mountPlayground(holder.current as Element, { url: false }), [])
  return <div ref={holder} />
}
