export const STYLE = `
small { color: var(--faint); font-size: 0.8em; font-weight: normal; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.75rem; margin: 1.5rem 0; }
.figures div { padding: 0.8rem 1rem; border-radius: 0.5rem; background: var(--wash); }
.figures dt { color: var(--faint); font-size: 0.9rem; }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 600; }
.figures small { display: block; font-size: 0.8rem; }

.curves { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: center; }
.curves figure { flex: 1 1 20rem; max-width: 34rem; }
.curves svg { width: 100%; font-size: 13px; }
.curves table { flex: 1 1 18rem; max-width: 36rem; font-size: clamp(0.8rem, 3.6vw, 0.95rem); white-space: nowrap; }
.curves th, .curves td { padding: 0.4rem; border-bottom: 1px solid var(--line); text-align: right; }
.curves .chosen { background: #fdf0c8; }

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

.confusion { overflow-x: auto; }
.confusion table { width: 100%; max-width: 36rem; font-size: clamp(0.68rem, 2.9vw, 0.95rem); }
.confusion th, .confusion td { width: 9%; height: 2.5em; padding: 0 1px; border: 1px solid white; text-align: center; white-space: nowrap; }
.confusion .right { background: #dfeafb; }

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
