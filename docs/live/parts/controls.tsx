import type { VNode } from 'preact'

interface Field<Value> {
  readonly label: string
  readonly value: Value
  onChange(value: Value): void
}

/** A button for each key of `options`. */
export function Choice<Name extends string>({
  label,
  options,
  value,
  onChange,
}: Field<NoInfer<Name>> & { readonly options: Readonly<Record<Name, unknown>> }): VNode {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={name === value}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  )
}

/** It stops at each of `steps`. */
export function Slider({
  label,
  steps,
  unit = '',
  value,
  onChange,
}: Field<number> & { readonly steps: readonly number[]; readonly unit?: string }): VNode {
  const shown = value === Infinity ? '∞' : `${value.toLocaleString('en')}${unit}`
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        max={steps.length - 1}
        value={steps.indexOf(value)}
        aria-label={label}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => onChange(steps[currentTarget.valueAsNumber])}
      />
      <output>{shown}</output>
    </label>
  )
}

export function Button({ label, onClick }: { readonly label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  )
}

export function range(first: number, last: number, step = 1): number[] {
  return Array.from({ length: Math.round((last - first) / step) + 1 }, (_, i) => first + i * step)
}

export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent' })
}
