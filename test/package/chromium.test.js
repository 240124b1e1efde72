import { after } from "node:test";
import { launchChromium } from "../support/browser.js";
import { describeBrowser, tabsOf } from "../support/pages.js";
import { Project } from "../support/project.js";

const browser = await launchChromium();
after(() => browser.close());

describeBrowser(`Chromium ${browser.version()}`, new Project(), tabsOf(browser));
