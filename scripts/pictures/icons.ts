// Draws the web app's icons from the favicon. The logo keeps inside the circle that Android may cut out.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium";

const FOLDER = "client/web/public";
const logo = readFileSync(`${FOLDER}/favicon.svg`, "utf8");

const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 20vw; background: #1e2154; line-height: 0">${logo}</body>`);
  await page.screenshot({ path: `${FOLDER}/icon-${size}.png` });
}
await browser.close();
