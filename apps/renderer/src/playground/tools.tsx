import type { VNode } from 'preact'
import { type Color, hexOf, parseColor } from '../color.js'
import { TOOLS, type Tool } from './board.js'

interface Props {
  readonly tool: Tool
  readonly brush: Color
  onTool(tool: Tool): void
  onBrush(color: Color): void
}

const BRUSHES = ['black', 'white', 'darkorchid', 'gold', 'teal', 'royalblue']

/** What a press on the picture does, and in which colour. */
export function Tools({ tool, brush, onTool, onBrush }: Props): VNode {
  const pick = (text: string): void => onBrush(parseColor(text) as Color)
  return (
    <div class="tools">
      <div class="row">
        {TOOLS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tool}
            onClick={() => onTool(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="row">
        {BRUSHES.map((name) => (
          <button
            key={name}
            type="button"
            class="brush"
            aria-label={name}
            aria-pressed={String(parseColor(name)) === String(brush)}
            style={{ background: name }}
            onClick={() => pick(name)}
          />
        ))}
        <input
          type="color"
          aria-label="Any colour"
          value={hexOf(brush)}
          onInput={({ currentTarget }) => pick(currentTarget.value)}
        />
      </div>
    </div>
  )
}
