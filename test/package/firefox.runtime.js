import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeBrowser } from "../support/pages.js";
import { Project, scratchFolder } from "../support/project.js";

/** Pages are opened by address, so with no name look-up Firefox can reach nothing else. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.unified": false,
};

async function open(url) {
  const profile = scratchFolder();
  const line = ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`;
  writeFileSync(join(profile, "user.js"), Object.entries(OFFLINE).map(line).join(""));
  const firefox = spawn("firefox-esr", ["--headless", "--no-remote", "--profile", profile, url], {
    // The second lets the preference for the settings server count.
    env: {
      ...process.env,
      MOZ_CRASHREPORTER_DISABLE: "1",
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
      HOME: profile,
    },
    stdio: "ignore",
  });
  const ended = once(firefox, "exit");
  return {
    close() {
      firefox.kill();
      return ended;
    },
  };
}

describeBrowser("Firefox", new Project(), open);
