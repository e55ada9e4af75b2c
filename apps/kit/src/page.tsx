import type { ComponentChildren } from 'preact'
import { renderToString } from 'preact-render-to-string'

const STYLE = `
:root { color-scheme: light; --ink: #1c2330; --faint: #5b6575; --line: #dde1e8; --wash: #f5f6f9; }
* { box-sizing: border-box; }
body { max-width: 64rem; margin: 0 auto; padding: 2rem 1rem 4rem; color: var(--ink); background: white;
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: clamp(1.5rem, 5vw, 2.1rem); line-height: 1.2; }
h2 { margin: 2.75rem 0 0.25rem; font-size: 1.3rem; }
p { max-width: 44rem; margin: 0.5rem 0 1rem; color: var(--faint); }
figure { margin: 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
`

/** A whole document. Preact escapes all text in it, and the page has no script. */
export function renderPage(title: string, style: string, body: ComponentChildren): string {
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: STYLE + style }} />
      </head>
      <body>{body}</body>
    </html>,
  )}\n`
}
