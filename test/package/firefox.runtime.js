import { after } from "node:test";
import { launchFirefox } from "../support/browser.js";
import { tabsOf } from "../support/pages.js";
import { Project } from "../support/project.js";
import { describeBrowser } from "./browsers.js";

const browser = await launchFirefox();
after(() => browser.close());

describeBrowser(`Firefox ${browser.version()}`, new Project(), tabsOf(browser));
