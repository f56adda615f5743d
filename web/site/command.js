// tools/site runs this.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "./build.js";
import { listen, sendFile } from "./host.js";

const usage = `Usage: tools/site DIR [--open] [--port 1920]
Writes the static site into DIR. With --open, it then serves DIR on this computer and opens it.`;

function openBrowser(link) {
  const program = { darwin: "open", win32: "explorer" }[process.platform] ?? "xdg-open";
  spawn(program, [link], { stdio: "ignore" }).on("error", () =>
    console.error("No browser opened by itself: copy the link into one."),
  );
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    // A browser keeps games by port, so the usual one is fixed.
    options: {
      open: { type: "boolean" },
      port: { type: "string", default: "1920" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(usage);
  if (positionals.length !== 1) throw new Error(usage);
  const folder = resolve(positionals[0]);
  await buildSite(folder);
  console.error(`The site is in ${folder}.`);
  if (!values.open) return;
  const server = await listen(Number(values.port), (path, response) => sendFile(folder, path, response));
  const link = `http://localhost:${server.address().port}/`;
  console.error("Serving it; press Ctrl+C to stop.");
  console.log(link);
  openBrowser(link);
}

await main().catch((error) => {
  console.error(
    error.code === "EADDRINUSE" ? "The port is in use: choose another with --port." : error.message,
  );
  process.exitCode = 1;
});
