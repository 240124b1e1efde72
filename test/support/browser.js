// Real browsers, with no way out of this machine.
import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  // Some of its services look up their hosts whatever the flags above say.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/**
 * Each new window would load its address bar's pop-ups and a spare renderer, a third of a test's
 * time. Chromium reads only the last such flag, so this one repeats what we need of Playwright's.
 */
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider",
  "GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,Translate",
];

/** Pages are opened by address, so with no name look-up Firefox can reach nothing else. */
const FIREFOX_OFFLINE = {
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

const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** Starts the chromium on PATH, headless and with a new profile. Gives a Playwright `Browser`. */
export function launchChromium({ args = [] } = {}) {
  const executablePath = pathOf("chromium");
  const light = ["--disable-gpu", `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath, args: [...light, ...OFFLINE, ...args] });
}

/**
 * The same for the firefox-esr on PATH, through WebDriver BiDi. Playwright is held at 1.62, since
 * 1.66 sends a command that Firefox 153 lacks.
 */
export function launchFirefox({ downloadsPath } = {}) {
  return firefox.launch({
    downloadsPath,
    channel: "moz-firefox",
    executablePath: pathOf("firefox-esr"),
    // The panel that opens after a download would take the keyboard.
    firefoxUserPrefs: { ...FIREFOX_OFFLINE, "browser.download.alwaysOpenPanel": false },
    // The second lets the preference for the settings server count.
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}
