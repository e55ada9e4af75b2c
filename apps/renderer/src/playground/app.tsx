import { getOrElseW, isLeft } from 'fp-ts/lib/Either.js'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { BLACK } from '../color.js'
import { MOST_FILE_BYTES, parseExamples } from '../examples-file.js'
import { CHAPTERS, FIGURES, sceneOf } from '../figures.js'
import { Painting } from '../painting.js'
import { pngOf } from '../png.js'
import { defaultScene, type Example, type Size, USUAL_SIDE } from '../scene.js'
import { parseSettings } from '../settings.js'
import { Board, type Tool } from './board.js'
import { Controls } from './controls.js'
import { useEasel, useLinkedState } from './hooks.js'
import { Inspector, inspect, type Place } from './inspector.js'
import { checkCount, type State } from './state.js'
import { STYLE } from './style.js'
import { Tools } from './tools.js'

const USUAL_SIZE: Size = { width: USUAL_SIDE, height: USUAL_SIDE }
const [USUAL_STEPS, USUAL_K] = ['20000', '6']

export function App({ usesUrl }: { readonly usesUrl: boolean }): VNode {
  const [failure, setFailure] = useState<unknown>()
  const [state, setState] = useLinkedState(usesUrl, setFailure)
  const [replayed, setReplayed] = useState<State>()
  const [tool, setTool] = useState<Tool>('Place')
  const [brush, setBrush] = useState(BLACK)
  const [pointed, setPointed] = useState<Place>()

  const { flags } = state
  const { size, examples, painting, fault } = useMemo(() => prepare(state), [state])
  const [canvas, progress] = useEasel(painting, replayed === state, setFailure)
  const inspection = painting && pointed && inspect(painting, pointed)
  const isPlaying = replayed === state && !progress?.isDone

  function change(changed: State): void {
    setFailure(undefined)
    setState(changed)
  }

  async function place(examples: readonly Example[] | Promise<Example[]>): Promise<void> {
    try {
      change({
        flags,
        examples: checkCount(examples instanceof Promise ? await examples : examples),
      })
    } catch (error) {
      setFailure(error)
    }
  }

  function play(): void {
    // Thousands of steps are too many for every example to count in each.
    const k = painting?.settings.k === 'all' ? USUAL_K : flags.k
    const again = {
      ...state,
      flags: Number(flags.iterate) ? flags : { ...flags, k, iterate: USUAL_STEPS },
    }
    change(again)
    setReplayed(isPlaying ? undefined : again)
  }

  function showFigure(chosen: string): void {
    const figure = FIGURES.find(({ name }) => name === chosen)
    if (figure)
      change({ flags: figure.flags, examples: figure.colors && sceneOf(figure, USUAL_SIZE) })
  }

  return (
    <div class="nigh-playground" aria-busy={painting && !progress?.isDone}>
      <style>{STYLE}</style>
      <div class="stage">
        <Tools tool={tool} brush={brush} onTool={setTool} onBrush={setBrush} />
        <div
          class={painting ? 'picture' : 'picture stale'}
          style={{ '--ratio': size.width / size.height }}
        >
          <canvas ref={canvas} />
          <Board
            {...{ size, examples, tool, brush, inspection }}
            showsMarkers={flags.markers !== false}
            onChange={place}
            onPoint={setPointed}
          />
        </div>
        <p role="alert">{failure instanceof Error ? failure.message : fault}</p>
        <div class="row">
          <button type="button" disabled={!painting} onClick={play}>
            {isPlaying ? 'Skip to the end' : 'Play iteration'}
          </button>
          <button
            type="button"
            disabled={!painting}
            onClick={() => painting && save(painting).catch(setFailure)}
          >
            Save PNG
          </button>
          {!!progress?.steps && <output>Step {progress.steps.toLocaleString('en')}</output>}
        </div>
      </div>
      <div class="side">
        <Inspector inspection={inspection} />
        <Controls flags={flags} onChange={(changed) => change({ ...state, flags: changed })} />
        <div class="controls">
          <label>
            Start from
            <select value="" onChange={({ currentTarget }) => showFigure(currentTarget.value)}>
              <option value="">a figure…</option>
              {CHAPTERS.map(({ title, figures }) => (
                <optgroup key={title} label={title}>
                  {figures.map(({ name, title }) => (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          <label class="file">
            Load CSV
            <input
              type="file"
              accept=".csv,.tsv,.txt"
              onChange={({ currentTarget }) => {
                const file = currentTarget.files?.[0]
                if (file) place(read(file))
                currentTarget.value = ''
              }}
            />
          </label>
        </div>
      </div>
    </div>
  )
}

interface Prepared {
  readonly size: Size
  readonly examples: readonly Example[]
  readonly painting?: Painting
  /** Why there is no painting. */
  readonly fault?: string
}

function prepare({ flags, examples: given }: State): Prepared {
  const size = getOrElseW(() => USUAL_SIZE)(parseSettings({ size: flags.size }))
  const examples = given ?? defaultScene(size)
  const settings = parseSettings(flags)
  const faulty = (fault: string): Prepared => ({
    size,
    examples,
    fault: fault.replace(/--(?=\w)/g, ''),
  })
  if (isLeft(settings)) return faulty(settings.left.join('\n'))
  try {
    return { size, examples, painting: new Painting(examples, settings.right) }
  } catch (error) {
    return faulty((error as Error).message)
  }
}

async function read(file: File): Promise<Example[]> {
  return parseExamples(
    new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer()),
    file.name,
  )
}

/** Paints afresh, since the picture on show may be a draft, or half grown. */
async function save({ examples, settings }: Painting): Promise<void> {
  const png = pngOf(await new Painting(examples, settings).finish())
  const href = URL.createObjectURL(new Blob([png], { type: 'image/png' }))
  Object.assign(document.createElement('a'), { href, download: 'nigh.png' }).click()
  URL.revokeObjectURL(href)
}
