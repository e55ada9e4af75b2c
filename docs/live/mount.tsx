import { type FunctionComponent, render, type VNode } from 'preact'
import { Pending, useAsync } from './parts/async.js'

const examples = import.meta.glob<{ default: FunctionComponent }>(['./*.tsx', '!./mount.tsx'])

function Example({ name }: { readonly name: string }): VNode {
  const loaded = useAsync(examples[`./${name}.tsx`], [name])
  return loaded.value ? <loaded.value.default /> : <Pending of={loaded} />
}

/** Returns what removes it. */
export function mount(name: string, element: Element): () => void {
  render(<Example name={name} />, element)
  return () => render(null, element)
}
