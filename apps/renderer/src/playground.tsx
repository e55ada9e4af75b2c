import { render } from 'preact'
import { App } from './playground/app.js'

export interface PlaygroundOptions {
  /** Whether the state is kept in the page's URL, after the #. It is by default. */
  readonly url?: boolean
}

/** Puts the playground in an element, with styles that reach nothing outside it. Returns what removes it. */
export function mountPlayground(
  element: Element,
  { url = true }: PlaygroundOptions = {},
): () => void {
  render(<App usesUrl={url} />, element)
  return () => render(null, element)
}
