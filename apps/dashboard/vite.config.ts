import { defineConfig } from 'vite'

// The page's content security policy allows no data: URLs.
export default defineConfig({
  base: '/ui/',
  build: { assetsInlineLimit: 0, license: { fileName: 'THIRD-PARTY-NOTICES.txt' } },
})
