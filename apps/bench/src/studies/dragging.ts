// The pictures a second that the playground shows while an example is dragged.
import { fileURLToPath } from 'node:url'
import { withPage } from '../chromium.js'
import { CHROMIUM } from '../race.js'
import { median } from '../statistics.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

const STATES = [
  'k=3',
  'k=3&metric=manhattan',
  'weights=softened',
  'weights=inverse&alpha=1&coerce=end',
  'k=3&iterate=20000',
]
const SECONDS = 3

export const dragging: Study = async ({ folder }) => {
  if (!CHROMIUM) return 'Left out, since Chromium was not found'
  const results = table(['Options', 'Pictures a second', 'Their median width'])
  const module = fileURLToPath(import.meta.resolve('@nigh/renderer/playground'))
  for (const state of STATES) {
    const widths = await withPage(module, folder, CHROMIUM, async (page) => {
      await page.evaluate(`location.hash = '${state}'; bench.mountPlayground(document.body); 0`)
      await page.waitForSelector('[aria-busy=false]')
      await page.locator('circle').first().hover()
      await page.mouse.down()
      return page.evaluate(drag, SECONDS)
    })
    results.push([state, (widths.length / SECONDS).toFixed(0), median(widths)])
  }
  return results.toString()
}

/** Runs in the page. Moves the pointer on every frame, and lists the width of each frame's new picture. */
async function drag(seconds: number): Promise<number[]> {
  const board = document.querySelector('svg') as SVGSVGElement
  const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D
  const put = context.putImageData.bind(context)
  const drawn: number[] = []
  context.putImageData = (image: ImageData) => {
    drawn.push(image.width)
    put(image, 0, 0)
  }
  const { left, top } = board.getBoundingClientRect()
  const widths: number[] = []
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    const angle = performance.now() / 300
    const place = {
      clientX: left + 250 + 120 * Math.cos(angle),
      clientY: top + 250 + 120 * Math.sin(angle),
    }
    board.dispatchEvent(new PointerEvent('pointermove', { ...place, pointerId: 1 }))
    await new Promise(requestAnimationFrame)
    widths.push(...drawn.splice(0).slice(-1))
  }
  return widths
}
