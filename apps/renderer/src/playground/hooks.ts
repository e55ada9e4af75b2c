import type { RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Painting } from '../painting.js'
import { Easel, type Progress } from './easel.js'
import { hashOf, type State, stateOf } from './state.js'

type OnError = (error: unknown) => void

/** Browsers refuse to rewrite the URL as often as a drag would. */
const URL_DELAY_MILLISECONDS = 200

/** State that starts from the URL, follows it, and is written back to it. */
export function useLinkedState(
  usesUrl: boolean,
  onError: OnError,
): [State, (state: State) => void] {
  const [state, setState] = useState<State>({ flags: {} })
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)
  useLayoutEffect(() => {
    function read(): void {
      try {
        clearTimeout(timer.current)
        setState(stateOf(location.hash))
        onError(undefined)
      } catch (error) {
        onError(error)
      }
    }
    if (!usesUrl) return
    read()
    addEventListener('hashchange', read)
    return () => {
      clearTimeout(timer.current)
      removeEventListener('hashchange', read)
    }
  }, [usesUrl, onError])

  function change(changed: State): void {
    setState(changed)
    clearTimeout(timer.current)
    const write = (): void => history.replaceState(history.state, '', hashOf(changed))
    if (usesUrl) timer.current = setTimeout(write, URL_DELAY_MILLISECONDS)
  }
  return [state, change]
}

/** Paints on the canvas whenever the painting changes. Without one, the last picture stays. */
export function useEasel(
  painting: Painting | undefined,
  isReplay: boolean,
  onError: OnError,
): [RefObject<HTMLCanvasElement | null>, Progress | undefined] {
  const canvas = useRef<HTMLCanvasElement>(null)
  const easel = useRef<Easel | undefined>(undefined)
  const [progress, setProgress] = useState<Progress>()
  useLayoutEffect(() => {
    easel.current ??= new Easel(canvas.current as HTMLCanvasElement, setProgress, onError)
    setProgress(undefined)
    if (painting) easel.current.show(painting, isReplay)
    else easel.current.stop()
  }, [painting, isReplay, onError])
  useEffect(() => () => easel.current?.stop(), [])
  return [canvas, progress]
}
