// A bare WebKit window for WebKitWebDriver, run by gjs: webkit-window.js WIDTH HEIGHT [PROFILE].
// WebKit's own MiniBrowser is wider than a phone, and under automation it keeps nothing on disk.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [width, height, profile] = programArgs;
Gtk.init(null);

const context = WebKit.WebContext.new_with_website_data_manager(
  new WebKit.WebsiteDataManager(
    profile ? { baseDataDirectory: profile, baseCacheDirectory: profile } : { isEphemeral: true },
  ),
);
if (profile)
  context
    .get_cookie_manager()
    .set_persistent_storage(`${profile}/cookies`, WebKit.CookiePersistentStorage.TEXT);
context.set_preferred_languages(["en-GB"]);
context.set_automation_allowed(true);

const view = new WebKit.WebView({ webContext: context, isControlledByAutomation: true });
const frame = new Gtk.Window({ child: view, defaultWidth: Number(width), defaultHeight: Number(height) });
view.connect("close", () => frame.destroy());
frame.show_all();

context.connect("automation-started", (_, session) => {
  const info = new WebKit.ApplicationInfo();
  info.set_name("WebKitGTK");
  info.set_version(WebKit.get_major_version(), WebKit.get_minor_version(), WebKit.get_micro_version());
  session.set_application_info(info);
  session.connect("create-web-view", () => view);
  session.connect("will-close", () => Gtk.main_quit());
});
Gtk.main();
