// The parts of an evaluator's page.
export { Confusion } from './report/confusion.js'
export { type Curve, Curves } from './report/curves.js'
export { Figure } from './report/figure.js'
export { REPORT_STYLE } from './report/style.js'
