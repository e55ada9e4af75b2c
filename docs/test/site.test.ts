// The built site, from a server that only sends files.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { hasBrowser, useStaticSite } from '../../packages/tooling/test/browser.js'
import { root } from '../../packages/tooling/test/samples.js'

const dist = join(root, 'docs/.vitepress/dist')
const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.html'),
)

it('every link to a heading leads to one', () => {
  const html = (file) => readFileSync(join(dist, file), 'utf8')
  const broken = files.flatMap((file) =>
    Array.from(
      html(file).matchAll(/href="((?!http)[^"]*#[^"]+)"/g),
      ([, href]) => new URL(href, `file:///${file}`),
    )
      .filter(
        ({ pathname, hash }) =>
          !html(pathname.replace(/\/$/, '/index.html')).includes(
            `id="${decodeURIComponent(hash.slice(1))}"`,
          ),
      )
      .map(({ pathname, hash }) => `${file}: ${pathname}${hash}`),
  )
  expect(broken.filter((link) => !link.startsWith('404'))).toEqual([])
})

describe.runIf(hasBrowser)('in Chromium', () => {
  const open = useStaticSite(() => dist)

  async function example(path, options?) {
    const page = await open(path, {}, options)
    const live = page.locator('.live')
    await live.locator('> :not([aria-busy=true])').first().waitFor()
    return {
      page,
      live,
      says: (pattern) => expect.poll(() => live.innerText(), { timeout: 20_000 }).toMatch(pattern),
      press: (name) => live.getByRole('button', { name, exact: true }).click(),
      slide: (name, key) => live.getByRole('slider', { name }).press(key),
      async drag(selector, ...places) {
        const target = live.locator(selector).first()
        await target.scrollIntoViewIfNeeded()
        const { x, y, width, height } = await target.boundingBox()
        for (const [i, [across, down]] of places.entries()) {
          await page.mouse.move(x + across * width, y + down * height, { steps: 3 })
          if (i === 0) await page.mouse.down()
        }
        await page.mouse.up()
      },
    }
  }

  it('the home page follows the pointer', async () => {
    const { live, drag, press } = await example('index.html')
    const ball = () => live.locator('polygon').getAttribute('points')
    const first = await ball()
    await drag('svg', [0.3, 0.6])
    await expect.poll(ball).not.toBe(first)
    const second = await ball()
    await press('Manhattan')
    await expect.poll(ball).not.toBe(second)
  })

  it('every distance reads a drawn digit', async () => {
    const { live, drag, press, says } = await example('examples/digits.html')
    const labels = async () => (await live.locator('output').allInnerTexts()).join('')
    await expect.poll(labels).toBe('777777')
    await press('Clear')
    await says(/nothing to read/)
    const ring = Array.from({ length: 13 }, (_, i) => [
      0.4 + 0.22 * Math.cos((i * Math.PI) / 6),
      0.5 + 0.33 * Math.sin((i * Math.PI) / 6),
    ])
    await drag('.pad', ...ring)
    await expect.poll(labels).toBe('000000')
    expect(await live.locator('.digit').count()).toBe(30)
  })

  it('spelling suggests as you type, and what is typed stays text', async () => {
    const { live, says } = await example('examples/spelling.html')
    await live.getByRole('textbox').fill('Seperate')
    await says(/separate\s+sepearate 1 edit/)
    expect(
      await live.locator('.suggestion', { hasText: 'sepearate' }).locator('del').innerText(),
    ).toBe('e')
    await live.getByRole('textbox').fill('<img src=x>😀')
    await says(/😀/)
    expect(await live.locator('img').count()).toBe(0)
  })

  it('the all-ones vector is as long as p says', async () => {
    const { says, slide } = await example('examples/unit-balls.html')
    await says(/vector 10 long/)
    await slide('p', 'Home')
    await says(/vector 1,000 long/)
    await slide('p', 'End')
    await says(/vector 1 long/)
  })

  it('defeatist search misses what the others find', async () => {
    const { live, drag, press, says } = await example('examples/cells.html')
    await says(/Defeatist.*missed \d.*Comprehensive.*missed none/s)
    const before = await live.innerText()
    await drag('svg', [0.5, 0.5], [0.05, 0.05])
    await expect.poll(() => live.innerText()).not.toBe(before)
    await press('Ball tree')
    await says(/leaves.*looked at \d+ of 256 points, and missed none/s)
    await press('LSH')
    await says(/\d\d+ buckets.*looked at \d{2,3} of 5,000/s)
  })

  it('a tree looks at everything in many dimensions', async () => {
    const { says, slide } = await example('examples/curse.html')
    await slide('Dimensions', 'Home')
    await says(/point is 0% as far.*looks at 0%/s)
    await slide('Dimensions', 'End')
    await says(/point is [67]\d% as far.*looks at 100%/s)
  })

  it('noise ruins a classifier, and learned weights repair it', async () => {
    const { says, slide } = await example('examples/noise.html')
    await slide('Noisy features', 'End')
    await says(/As given: [45]\d%.*Standardised: [2-5]\d%.*Learned weights: \d%/s)
    await slide('Noisy features', 'Home')
    await says(/As given: \d%/)
  })

  it('the checker refutes KL and not Hellinger', async () => {
    const { live, press, says } = await example('examples/axioms.html')
    await says(/Symmetric: ✗ refuted.*d\(b, a\) =.*inequality: ✗ refuted/s)
    await press('Hellinger')
    await expect.poll(() => live.locator('.holds').count()).toBe(4)
  })

  it('tangent distance forgives a shift', async () => {
    const { live, says } = await example('examples/deformation.html')
    await says(/Shape context’s \d\d+ matches/)
    const [euclidean, tangent] = (
      await live.locator('[aria-label=text] text').allTextContents()
    ).map(parseFloat)
    expect([euclidean > 100, tangent < 100]).toEqual([true, true])
  })

  it('too large a k is worse than the best', async () => {
    const { says, slide } = await example('choosing-k.html')
    await slide('k', 'End')
    await says(/This k gets [2-7]\d% wrong. The best, \d+, gets 1?\d%/)
  })

  it('the playground explains a pixel', async () => {
    const { live, says } = await example('examples/playground.html')
    await live.locator('.picture').hover()
    await says(/Weight/)
  })

  it('the gallery paints every figure', async () => {
    const { live } = await example('examples/gallery.html')
    await expect.poll(() => live.locator('[aria-busy=true]').count(), { timeout: 90_000 }).toBe(0)
    expect(await live.locator('canvas').count()).toBe(await live.locator('figure').count())
  })

  it('search finds a name in the API reference', async () => {
    const page = await open('getting-started.html')
    await page.getByRole('button', { name: 'Search' }).click()
    await page.getByRole('searchbox').fill('wassersteinAt')
    await page.locator('.result[href*="api/divergence"]').first().waitFor()
  })

  it.each(files.filter((file) => /^(examples.|index)/.test(file) && !file.includes('gallery')))(
    '%s fits a phone',
    async (file) => {
      const { page } = await example(file, {
        viewport: { width: 360, height: 700 },
        colorScheme: 'dark',
      })
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    },
  )
})
