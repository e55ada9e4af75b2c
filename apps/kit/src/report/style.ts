export const REPORT_STYLE = `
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

.confusion { overflow-x: auto; }
.confusion table { width: 100%; max-width: 36rem; font-size: clamp(0.68rem, 2.9vw, 0.95rem); }
.confusion th, .confusion td { width: 9%; height: 2.5em; padding: 0 1px; border: 1px solid white; text-align: center; white-space: nowrap; }
.confusion .right { background: #dfeafb; }
`
