// Takes the manual's picture of the built page, into the file that its argument names.
import { launchChromium } from "../support/browser.js";
import { serve } from "../support/server.js";

const [browser, server] = await Promise.all([launchChromium(), serve("build/web")]);
try {
  const page = await browser.newPage({ viewport: { width: 1120, height: 800 } });
  await page.goto(server.url);
  await page.fill("#check-list textarea", "petal\nstamen\nflowerish");
  await page.fill("#key", "bloom");
  await page.waitForSelector("#list-rows tr");
  await page.waitForSelector("#check-report .bits");
  await page.screenshot({ path: process.argv[2], fullPage: true });
} finally {
  await browser.close();
  server.close();
}
