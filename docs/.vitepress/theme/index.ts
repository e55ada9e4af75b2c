import type { Theme } from 'vitepress'
import DefaultTheme from 'vitepress/theme-without-fonts'
import { h } from 'vue'
import { Live } from './live.js'
import './site.css'
import './live.css'

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, { 'home-hero-image': () => h(Live, { name: 'hero' }) }),
  enhanceApp: ({ app }) => void app.component('Live', Live),
} satisfies Theme
