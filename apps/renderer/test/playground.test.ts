import { readFileSync } from 'node:fs'
import { decode } from 'fast-png'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBrowser, ISOLATED, usePage } from '../../../packages/tooling/test/browser.js'
import { defaultScene, Painting, parseSettings } from '../src/index.js'

describe.runIf(hasBrowser)('the playground', () => {
  const openPage = usePage(new URL('../page', import.meta.url))

  async function open(hash = '', headers = ISOLATED, options = {}) {
    const page = await openPage(headers, { viewport: { width: 1000, height: 900 }, ...options })
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(() => expect(errors).toEqual([]))
    await page.goto(`${page.url()}#${hash}`)
    await page.reload()
    const box = await page.locator('svg').boundingBox()
    const spot = (x, y) => [
      box.x + ((x + 0.5) * box.width) / 500,
      box.y + ((y + 0.5) * box.height) / 500,
    ]
    const press = (name) => page.getByRole('button', { name, exact: true }).click()
    async function colorAt(x, y) {
      await page.waitForSelector('[aria-busy=false]')
      const read = ([x, y]) =>
        document.querySelector('canvas').getContext('2d').getImageData(x, y, 1, 1).data.join()
      return page.evaluate(read, [x, y])
    }
    return { page, spot, press, colorAt }
  }

  it('adds, drags, recolours and deletes an example by mouse, and keeps it in the URL', async () => {
    const { page, spot, press, colorAt } = await open('k=1')
    await press('gold')
    await page.mouse.click(...spot(250, 250))
    await expect.poll(() => colorAt(250, 240)).toBe('255,215,0,255')
    await page.mouse.down()
    await page.mouse.move(...spot(20, 300), { steps: 5 })
    await page.mouse.up()
    await expect.poll(() => colorAt(5, 300)).toBe('255,215,0,255')
    await press('Recolour')
    await press('teal')
    await page.mouse.click(...spot(22, 302))
    await page.waitForURL(/20_300_008080/)
    await page.reload()
    await expect.poll(() => colorAt(5, 300)).toBe('0,128,128,255')
    await press('Delete')
    await page.mouse.click(...spot(20, 300))
    await expect.poll(() => colorAt(5, 300)).toBe('255,255,255,255')
    expect(await page.locator('circle').count()).toBe(15)
  })

  it('works by touch on a phone, with no isolation', async () => {
    const { page, spot, press } = await open(
      '',
      {},
      { hasTouch: true, viewport: { width: 360, height: 800 } },
    )
    const session = await page.context().newCDPSession(page)
    const touch = (type, ...places) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y]) => ({ x, y })),
      })
    await touch('touchStart', spot(50, 60))
    await touch('touchMove', spot(300, 100))
    await touch('touchEnd')
    await page.waitForURL(/\*(299|300)_(99|100)_ffffff/)
    await press('Inspect')
    await page.touchscreen.tap(...spot(250, 210))
    await expect.poll(() => page.locator('caption').textContent()).toContain('#000000')
    expect(await page.locator('circle').count()).toBe(15)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })

  it('explains the island under the pointer', async () => {
    const { page, spot } = await open()
    await page.mouse.move(...spot(250, 200))
    await expect
      .poll(() => page.locator('tbody tr').allTextContents())
      .toEqual([' #00000096.1850.0%', ' #000000100.550.0%'])
    expect(await page.locator('line').count()).toBe(2)
  })

  it('saves the PNG that the command would, for the options in its controls', async () => {
    const { page, press } = await open()
    await page.getByLabel('Weights').selectOption('softened')
    await page.getByLabel('Power α').fill('12')
    await page.getByLabel('Metric').selectOption('l3')
    await page.getByRole('textbox', { name: 'Palette' }).fill('navy, gold')
    await page.getByLabel('Size').fill('120x90')
    await page.keyboard.press('Enter')
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save PNG')])
    const settings = parseSettings({
      weights: 'softened',
      alpha: '12',
      metric: 'l3',
      palette: 'navy,gold',
      size: '120x90',
    }).right
    const { data } = await new Painting(defaultScene(settings), settings).finish()
    expect(
      Buffer.from(decode(readFileSync(await download.path())).data).equals(Buffer.from(data)),
    ).toBe(true)
  })

  it('plays iterative painting a few steps at a time', async () => {
    const { page, press } = await open('k=1&iterate=60&size=100x100')
    await page.waitForSelector('[aria-busy=false]')
    await page.evaluate(() => {
      window.shown = new Set()
      const note = () => shown.add(document.querySelector('output')?.textContent)
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      })
    })
    await press('Play iteration')
    await page.waitForFunction(() => shown.has('Step 3') && shown.has('Step 60'))
    expect(await page.evaluate(() => shown.size)).toBeGreaterThan(20)
  })

  it('loads examples from a file, and shows what is wrong as text', async () => {
    const { page, colorAt } = await open('metric=<b>x')
    const alert = () => page.getByRole('alert').textContent()
    const load = (text) =>
      page
        .getByLabel('Load CSV')
        .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })
    await expect.poll(alert).toMatch(/^metric takes .* not "<b>x"/)
    await page.getByLabel('Metric').selectOption('euclidean')
    await load('x,y,color\n1,2,blurple')
    await expect.poll(alert).toMatch(/^a.csv, row 2/)
    await load('x,y,color\n1,2,blue')
    await expect.poll(() => colorAt(9, 9)).toBe('0,0,255,255')
    await page.evaluate(() => location.assign('#examples=1_2_ff'))
    await expect.poll(alert).toMatch(/Example 1 in this link is damaged/)
  })
})
