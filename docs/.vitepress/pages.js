// Each page's file and its title in the sidebar.

export const GUIDES = {
  'getting-started': 'Getting started',
  'choosing-a-distance': 'Choosing a distance',
  'your-own-metric': 'Your own metric',
  'choosing-an-index': 'Choosing an index',
  'classification-and-regression': 'Classification and regression',
  'choosing-k': 'Choosing k',
  'your-data': 'Your own data',
  cli: 'The command line',
  browsers: 'Browsers and bundlers',
  postgres: 'PostgreSQL',
  saving: 'Saved formats and limits',
  'from-scikit-learn': 'Coming from scikit-learn',
  benchmarks: 'Benchmarks',
}

export const EXAMPLES = {
  digits: 'Draw a digit',
  spelling: 'Spelling suggestions',
  'unit-balls': 'Unit balls',
  cells: 'Cells, balls and buckets',
  curse: 'The curse of dimension',
  noise: 'A noisy feature',
  axioms: 'Is it a metric?',
  deformation: 'A shifted, turned digit',
  playground: 'Regression playground',
  gallery: 'Regression gallery',
}

export const PACKAGES = {
  vector: 'Vectors',
  'edit-distance': 'Strings',
  divergence: 'Distributions',
  image: 'Images',
  'metric-space': 'Metrics and combinators',
  laws: 'Laws',
  indexes: 'Indexes',
  estimators: 'Estimators',
  datasets: 'Data sets',
  postgres: 'PostgreSQL',
  runtime: 'Runtime',
}

export const INTERNALS = {
  architecture: 'Architecture',
  'vector-kernel': 'The vector kernel',
  approximate: 'Approximate search',
  'image-distances': 'Image distances',
  renderer: 'The renderer',
  'saved-format': 'The saved format',
}
