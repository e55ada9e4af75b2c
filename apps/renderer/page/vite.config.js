// Cross-origin isolation lets a page use every core.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

export default { server: { headers }, cacheDir: '../node_modules/.vite' }
