import { after } from "node:test";
import { launchChromium } from "../support/browser.js";
import { tabsOf } from "../support/pages.js";
import { Project } from "../support/project.js";
import { describeBrowser } from "./browsers.js";

const browser = await launchChromium();
after(() => browser.close());

describeBrowser(`Chromium ${browser.version()}`, new Project(), tabsOf(browser));
