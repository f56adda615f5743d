// Starts Firefox and WebKit under WebDriver. Each takes a window's size and a profile's folder, without
// which the window is private, and returns the driver.
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import browsingContext from "selenium-webdriver/bidi/browsingContext.js";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

async function startFirefox({ width, height }, profile) {
  const options = new firefox.Options()
    .setBinary("/usr/bin/firefox-esr")
    .addArguments("--headless", ...(profile ? ["--profile", profile] : []))
    .setPreference("browser.privatebrowsing.autostart", !profile)
    .setPreference("intl.accept_languages", "en-GB")
    .enableBidi();
  const service = new firefox.ServiceBuilder("geckodriver");
  const driver = firefox.Driver.createSession(options, service.build());
  // The window itself cannot be as narrow as a phone.
  const tab = await browsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(width, height);
  return driver;
}

/** It needs a display. */
async function startWebKit({ width, height }, profile) {
  const port = await portprober.findFreePort("127.0.0.1");
  const service = new remote.DriverService("WebKitWebDriver", {
    port,
    args: [`--port=${port}`],
    loopback: true,
  });
  const window = [join(import.meta.dirname, "webkit-window.js"), `${width}`, `${height}`];
  return WebDriver.createSession(
    new http.Executor(new http.HttpClient(await service.start())),
    new Capabilities({
      "webkitgtk:browserOptions": { binary: "/usr/bin/gjs", args: ["--module", ...window, profile ?? ""] },
    }),
    () => service.kill(),
  );
}

export const browsers = { Firefox: startFirefox, WebKit: startWebKit };
