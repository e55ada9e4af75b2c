import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Flags, METRIC_NAMES, type TEXT_FLAGS, WEIGHT_NAMES } from '../flags.js'
import { weightingOf } from '../settings.js'

interface Props {
  readonly flags: Flags
  onChange(flags: Flags): void
}

interface FieldProps extends Props {
  readonly name: (typeof TEXT_FLAGS)[number]
  readonly label: string
}

/** A control for each option. */
export function Controls(props: Props): VNode {
  const { flags, onChange } = props
  const { alpha, offset } = weightingOf(flags)
  const isUniform = (flags.weights ?? 'uniform') === 'uniform'
  const isAll = (flags.k ?? (isUniform ? '' : 'all')) === 'all'
  const reweigh = (changed: Flags): void =>
    onChange({ ...changed, alpha: undefined, offset: undefined })
  return (
    <div class="controls">
      <Field {...props} name="k" label="k" usual={isAll ? 'all' : 2} min={1} isOff={isAll} />
      <Tick
        label="All examples"
        isOn={isAll}
        onChange={(isOn) => onChange({ ...flags, k: isOn ? 'all' : '3' })}
      />
      <Choice
        flags={flags}
        onChange={reweigh}
        name="weights"
        label="Weights"
        choices={WEIGHT_NAMES}
      />
      <Choice {...props} name="metric" label="Metric" choices={[...METRIC_NAMES, 'l1.5', 'l3']} />
      <Field {...props} name="alpha" label="Power α" usual={alpha} min={0} isOff={!alpha} />
      <Field
        {...props}
        name="offset"
        label={alpha || !offset ? 'Offset' : 'Width'}
        usual={offset}
        min={0}
        isOff={!offset}
      />
      <Choice
        {...props}
        name="coerce"
        label="Coercion"
        choices={[...(flags.palette ? [] : ['none']), 'end', 'running']}
      />
      <Field {...props} name="palette" label="Palette" usual="red, gold, …" />
      <Field {...props} name="iterate" label="Iterative steps" usual={0} min={0} />
      <Field {...props} name="seed" label="Seed" usual={1} min={0} isOff={!Number(flags.iterate)} />
      <Field {...props} name="size" label="Size" usual="500x500" />
      <Tick
        label="Markers"
        isOn={flags.markers !== false}
        onChange={(markers) => onChange({ ...flags, markers })}
      />
    </div>
  )
}

/** With a `min`, it takes a number. Text is taken only once it is whole, since half a size is a size too. */
function Field(
  props: FieldProps & { usual?: string | number; min?: number; isOff?: boolean },
): VNode {
  const { flags, name, label, usual, min, isOff, onChange } = props
  // While a number is being typed, an empty box must stay empty, and not turn into the default.
  const [emptied, setEmptied] = useState<Flags>()
  function take({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    if (value === '' && min !== undefined) setEmptied(flags)
    else onChange({ ...flags, [name]: value || undefined })
  }
  const number = isOff || emptied === flags ? '' : (flags[name] ?? usual)
  const kind =
    min === undefined
      ? { key: flags[name], defaultValue: flags[name], onChange: take }
      : {
          type: 'number',
          step: 'any',
          min,
          value: number,
          onInput: take,
          onBlur: () => setEmptied(undefined),
        }
  return (
    <label>
      {label}
      <input {...(kind as object)} placeholder={String(usual ?? '')} disabled={isOff} />
    </label>
  )
}

/** The first choice is the default. */
function Choice({
  flags,
  name,
  label,
  choices,
  onChange,
}: FieldProps & { choices: readonly string[] }): VNode {
  const value = flags[name] ?? choices[0]
  return (
    <label>
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) =>
          onChange({
            ...flags,
            [name]: currentTarget.selectedIndex > 0 ? currentTarget.value : undefined,
          })
        }
      >
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  )
}

function Tick({
  label,
  isOn,
  onChange,
}: {
  label: string
  isOn: boolean
  onChange(isOn: boolean): void
}): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  )
}
