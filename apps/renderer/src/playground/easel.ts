// Keeps a canvas up with changes: with drafts that fit in a frame, and the whole picture once they pause.
import type { Painting } from '../painting.js'
import type { Picture } from '../picture.js'

export interface Progress {
  readonly steps: number
  readonly isDone: boolean
}

/** A draft's share of a frame at 30 a second, and that of growing. */
const [DRAFT_MILLISECONDS, GROWTH_MILLISECONDS] = [18, 8]

/** Nothing is being dragged during a replay, so its frames can be slower and finer. */
const REPLAY_MILLISECONDS = 60

/** A replay grows by this share a frame, since early steps change the most. */
const REPLAY_GROWTH = 0.06

const PAUSE_MILLISECONDS = 100

export class Easel {
  private next: { painting: Painting; isReplay: boolean } | undefined
  private current = new AbortController()
  private isBusy = false
  private pixelsPerMillisecond = 1000

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onProgress: (progress: Progress) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** A draft that is under way is finished first, or a steady drag would never show anything. */
  async show(painting: Painting, isReplay: boolean): Promise<void> {
    this.stop()
    this.next = { painting, isReplay }
    if (this.isBusy) return
    this.isBusy = true
    while (this.next) {
      const { next } = this
      this.next = undefined
      this.current = new AbortController()
      const { signal } = this.current
      await this.develop(next.painting, next.isReplay, signal).catch(
        (error) => signal.aborted || this.onError(error),
      )
    }
    this.isBusy = false
  }

  stop(): void {
    this.next = undefined
    this.current.abort()
  }

  private async develop(painting: Painting, isReplay: boolean, signal: AbortSignal): Promise<void> {
    const { iterate, width, height } = painting.settings
    const isWhole = (picture: Picture): boolean => picture.width * picture.height === width * height
    let draft: Picture
    for (;;) {
      const goal = isReplay ? Math.floor(painting.steps * (1 + REPLAY_GROWTH)) + 1 : iterate
      const deadline = performance.now() + (isReplay ? REPLAY_MILLISECONDS : GROWTH_MILLISECONDS)
      while (painting.steps < Math.min(goal, iterate) && performance.now() < deadline)
        painting.step()
      draft = await this.draft(painting, isReplay ? REPLAY_MILLISECONDS : DRAFT_MILLISECONDS)
      const isGrown = painting.steps === iterate
      this.display(draft, { steps: painting.steps, isDone: isGrown && isWhole(draft) })
      if (isGrown) break
      if (!isReplay) await pause(PAUSE_MILLISECONDS, signal).then(() => painting.grow({ signal }))
      await new Promise(requestAnimationFrame)
      signal.throwIfAborted()
    }
    if (isWhole(draft)) return
    await pause(PAUSE_MILLISECONDS, signal)
    this.display(await painting.paint(painting.settings, { signal }), {
      steps: iterate,
      isDone: true,
    })
  }

  private async draft(painting: Painting, milliseconds: number): Promise<Picture> {
    const { width, height } = painting.settings
    const shrink = Math.ceil(
      Math.sqrt((width * height) / (milliseconds * this.pixelsPerMillisecond)),
    )
    const start = performance.now()
    const picture = await painting.paint({
      width: Math.ceil(width / shrink),
      height: Math.ceil(height / shrink),
    })
    const rate = (picture.width * picture.height) / Math.max(performance.now() - start, 1)
    this.pixelsPerMillisecond = Math.sqrt(rate * this.pixelsPerMillisecond)
    return picture
  }

  private display({ data, width, height }: Picture, progress: Progress): void {
    const { canvas } = this
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0)
    this.onProgress(progress)
  }
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    signal.onabort = () => reject(signal.reason)
    setTimeout(resolve, milliseconds)
  })
}
