import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'

export interface Outcome<Value> {
  readonly value?: Value
  readonly error?: unknown
}

/** Keeps the last value until the next is ready. Work whose inputs have changed is aborted. */
export function useAsync<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({})
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    work(signal).then(
      (value) => signal.aborted || setOutcome({ value }),
      (error) => {
        if (signal.aborted) return
        console.error(error)
        setOutcome({ error })
      },
    )
    return () => controller.abort()
  }, inputs)
  return outcome
}

export function Pending({ of: { error } }: { readonly of: Outcome<unknown> }): VNode {
  if (error) return <p role="alert">This example stopped: {String(error)}</p>
  return (
    <p class="note" aria-busy="true">
      Loading…
    </p>
  )
}
