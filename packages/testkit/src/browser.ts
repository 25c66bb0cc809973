import { type Browser, chromium, type LaunchOptions, type Page } from 'playwright-core'
import { programPath } from './peers/installed.ts'

const PATIENCE_MS = 30_000

/** Chromium from PATH. It can resolve no name but localhost, so no page reaches another host. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: programPath('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  }
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions())
}

/** A page with cookies and storage of its own. */
export async function newPage(browser: Browser): Promise<Page> {
  const page = await (
    await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] })
  ).newPage()
  page.setDefaultTimeout(PATIENCE_MS)
  return page
}

/** Opens a page of the dashboard, by way of its sign-in form. */
export async function signInAt(page: Page, url: string, secret: string): Promise<void> {
  await page.goto(url)
  const field = page.getByLabel('Admin key or identity token')
  await field.fill(secret)
  await field.press('Enter')
  await field.waitFor({ state: 'detached' })
}
