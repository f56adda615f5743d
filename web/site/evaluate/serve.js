// Serves a folder as any file host would, and reads bench.html there in Chromium.
import { context } from "esbuild";
import { chromium } from "playwright-core";
import { findChromium } from "../../tests/chromium.js";

/** Returns the browser, the folder's address, and a function that ends both. */
export async function openFolder(folder) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await context({ logLevel: "warning" });
  const { port } = await server.serve({ servedir: folder, host: "127.0.0.1", port: 0 });
  const close = () => Promise.all([browser.close(), server.dispose()]);
  return { browser, address: `http://127.0.0.1:${port}/`, close };
}

/** Returns the page's result, or throws what it says went wrong. */
export async function readBench(page, address, settings) {
  await page.goto(`${address}bench.html?${new URLSearchParams(settings)}`);
  const status = await page.getByText(/^(Done|Failed)/).textContent({ timeout: 600_000 });
  if (status.startsWith("Failed")) throw new Error(status);
  return JSON.parse(await page.locator("#result").textContent());
}
