// Colours come from the host's text colour, so the playground suits a light page or a dark one.
export const STYLE = `
.nigh-playground {
  --line: color-mix(in srgb, currentColor 25%, transparent);
  --wash: color-mix(in srgb, currentColor 6%, transparent);
  --accent: #2f7de1;
  display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start; font-size: 0.9rem; line-height: 1.4;

  & * { box-sizing: border-box; }
  & .stage { flex: 3 1 22rem; min-width: 0; max-width: 36rem; }
  & .side { flex: 2 1 17rem; min-width: 0; display: grid; gap: 1rem; }
  & .tools { display: grid; gap: 0.5rem; margin-bottom: 0.75rem; }
  & .row { display: flex; flex-wrap: wrap; gap: 0.4rem; align-items: center; }

  & .picture { position: relative; width: min(100%, 40rem * var(--ratio)); aspect-ratio: var(--ratio); outline: 1px solid var(--line); }
  & .picture > * { position: absolute; inset: 0; width: 100%; height: 100%; }
  & .stale canvas { opacity: 0.25; }
  & svg { touch-action: none; user-select: none; cursor: crosshair; }
  & circle { cursor: pointer; }
  & .rays line { stroke: var(--accent); stroke-linecap: round; vector-effect: non-scaling-stroke; }
  & [role=alert] { margin: 0.75rem 0; color: #e0402a; white-space: pre-line; overflow-wrap: anywhere; }

  & :is(button, select, .file, input:not([type=checkbox])) { min-height: 2.25rem; padding: 0.3rem 0.55rem; border: 1px solid var(--line); border-radius: 0.4rem; background: transparent; color: inherit; font: inherit; }
  & :is(option, optgroup) { background: Canvas; color: CanvasText; }
  & button { background: var(--wash); cursor: pointer; }
  & button[aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: white; }
  & button.brush { width: 2.25rem; border-radius: 50%; }
  & button.brush[aria-pressed=true] { outline: 2px solid var(--accent); outline-offset: 1px; }
  & input[type=color] { width: 3rem; height: 2.25rem; padding: 0.2rem; }
  & .file { position: relative; cursor: pointer; background: var(--wash); place-items: center; }
  & .file:has(:focus-visible) { outline: auto; }
  & .file input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: inherit; }
  & :is(button, label):is(:disabled, :has(:disabled)) { opacity: 0.45; }

  & .controls { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0.5rem 0.75rem; align-items: end; }
  & label { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.15rem; }
  & .tick { display: flex; gap: 0.4rem; align-items: center; min-height: 2.25rem; }

  & .inspector { margin: 0; padding: 0.6rem 0.8rem; border-radius: 0.5rem; background: var(--wash); }
  @media (width >= 44rem) { & .inspector { min-height: 13.5rem; } }
  & table { display: table; width: 100%; margin: 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  & caption { margin-bottom: 0.2rem; font-weight: 600; text-align: left; }
  & :is(th, td) { padding: 0; border: 0; font-weight: normal; text-align: right; }
  & :is(th, td):first-child { text-align: left; }
  & th { opacity: 0.7; }
  & .swatch { display: inline-block; width: 0.9em; height: 0.9em; border: 1px solid var(--line); border-radius: 50%; vertical-align: -0.1em; }
}
`
