import { InBrowser } from './in-browser.js'
import { countFound } from './search.js'

export default async function Page() {
  return (
    <main>
      <output id="server">{await countFound()}</output>
      <InBrowser />
    </main>
  )
}
