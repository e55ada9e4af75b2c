import { REPORT_STYLE } from '@nigh/kit/report'

export const STYLE = `${REPORT_STYLE}
.comparison { overflow-x: auto; margin-bottom: 1.5rem; }
.comparison table { font-size: 0.95rem; white-space: nowrap; }
.comparison th, .comparison td { padding: 0.4rem 0.6rem; border-bottom: 1px solid var(--line); text-align: right; }
.comparison :is(th, td):first-child { padding-left: 0; text-align: left; }

@media (width < 42rem) {
  .comparison table { font-size: 0.75rem; }
  .comparison th { font-weight: normal; white-space: normal; vertical-align: bottom; }
  .comparison th, .comparison td { padding-inline: 0.25rem; }
  .comparison :is(th, td):is(:nth-child(2), :nth-child(4), :last-child) { display: none; }
}

.cases { display: grid; gap: 0.75rem;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(9.5rem, (var(--shown) + 1) * 2.4rem)), 1fr)); }
.cases figure { padding: 0.4rem 0.5rem 0.2rem; border-radius: 0.5rem; background: var(--wash); font-size: 0.8rem; }
.cases figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; column-gap: 0.5rem; margin-bottom: 0.25rem; }
.cases figure div { display: flex; gap: 2px; }
.cases span { flex: 0 1 3.5rem; min-width: 0; text-align: center; }
.cases img { display: block; width: 100%; aspect-ratio: 1; object-fit: contain; border-radius: 3px; }
.cases .query { margin-right: 0.4rem; }
.cases .query img { outline: 1.5px solid var(--ink); }
.cases .wrong { color: #b5321a; font-weight: 700; }
`
