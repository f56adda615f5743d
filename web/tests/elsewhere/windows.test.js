// The Windows binary under Wine. tools/test --slow installs what it needs.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import sgf from "@sabaki/sgf";
import { scratchFolder } from "../harness.js";

const home = scratchFolder();
const program = join(home, "tengen.exe");
const env = {
  ...process.env,
  HOME: home, // Wine links its user's folders to it
  WINEPREFIX: join(home, "wine"),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  LC_ALL: "C.UTF-8",
};

/** Go takes its random numbers from a library of Windows 10 that Wine 8 lacks. This one passes the call on. */
function addRandomLibrary() {
  const exports = join(home, "random.def");
  writeFileSync(exports, "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  const library = join(env.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  if (!existsSync(library))
    execFileSync("ld", ["-m", "i386pep", "--shared", "-e", "0", "-o", library, exports]);
}

/** Runs a command to its end in a folder. */
function tengen(cwd, args, input = "") {
  return spawnSync("wine", [program, ...args], { cwd, env, input, encoding: "utf8" });
}

/** Starts a server on the usual data folder, and signs in by its link. */
async function serve(t) {
  const child = spawn("wine", [program, "serve", "--addr", "127.0.0.1:0", "--no-browser"], { env });
  const kill = async () => child.kill("SIGKILL") && (await once(child, "exit"));
  t.after(kill);
  let messages = "";
  child.stderr.on("data", (chunk) => {
    messages += chunk;
  });
  const { value: link } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert.ok(link, `the server did not start: ${messages}`);
  const [cookie] = (await fetch(link, { redirect: "manual" })).headers.getSetCookie()[0].split(";");
  async function ask(path, body) {
    const headers = { cookie, "Content-Type": "application/json" };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(new URL(path, link), { headers, ...post });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response;
  }
  return { ask, api: async (path, body) => (await ask(`/api/v1/${path}`, body)).json(), kill };
}

describe("Windows, under Wine", { skip: !process.env.TENGEN_SLOW && "slow" }, () => {
  before(() => {
    execFileSync("go", ["build", "-o", program, "./cmd/tengen"], {
      cwd: join(import.meta.dirname, "../../.."),
      env: { ...process.env, GOOS: "windows", GOARCH: "amd64" },
    });
    execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
    addRandomLibrary();
  });
  // This ends the programs of our own prefix alone.
  after(() => spawnSync("wineserver", ["--kill"], { env }));

  test("it serves the page, and a game outlives a killed server", async (t) => {
    const first = await serve(t);
    assert.match(await (await first.ask("/")).text(), /<title>Tengen/);
    assert.match((await first.ask("/app.js")).headers.get("Content-Type"), /javascript/);
    const seats = { black: { kind: "human" }, white: { kind: "computer", level: 1 } };
    let game = await first.api("games", { seats });
    const path = `games/${game.id}`;
    async function playAndWait({ api }, point) {
      const before = game.moves.length;
      game = await api(`${path}/commands`, { type: "move", point, expect: game.version });
      while (game.moves.length < before + 2) game = await setTimeout(200).then(() => api(path));
    }
    await playAndWait(first, "ee");

    const rival = tengen(home, ["serve", "--addr", "127.0.0.1:0", "--no-browser"]);
    assert.equal(rival.status, 1);
    assert.match(rival.stderr, /another Tengen is using/);

    await first.kill();
    const second = await serve(t);
    assert.deepEqual((await second.api(path)).moves, game.moves);
    await playAndWait(second, "aa");
    const user = join(env.WINEPREFIX, "drive_c/users", userInfo().username);
    assert.ok(existsSync(join(user, "AppData/Local/tengen/tengen.db")));
  });

  test("it speaks GTP with Windows's line ends and paths", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "in.sgf"), "(;SZ[9]KM[7.5]AB[cc]AW[gg])");
    const commands = ["1 name", "2 loadsgf .\\in.sgf", "3 genmove b", "4 printsgf .\\in.sgf", "5 quit", ""];
    const { stdout, stderr, status } = tengen(folder, ["gtp"], commands.join("\r\n"));
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /^=1 Tengen\n\n=2 \w*\n\n=3 [A-J][1-9]\n\n=4 \n\n=5 \n\n$/);
    const [root] = sgf.parseFile(join(folder, "in.sgf"));
    assert.deepEqual(Object.keys(root.children[0].data), ["B"]);
  });

  test("it starts engines for a match", () => {
    const players = [".\\tengen.exe gtp --level 1", "random"];
    const { stdout, stderr, status } = tengen(home, ["match", ...players, "--size=5", "--games=2", "--json"]);
    assert.equal(status, 0, stderr);
    const { games, forfeits } = JSON.parse(stdout);
    assert.deepEqual([games, forfeits], [2, [0, 0]]);
  });

  test("it finds a record by a wildcard, and converts it over itself", () => {
    const folder = scratchFolder();
    const name = "棋譜 one.sgf";
    const file = join(folder, name);
    writeFileSync(file, "\ufeff(;SZ[9]KM[375]PB[秀策]\r\n;B[ee]\r\n;W[gc])\r\n");
    const windowsPath = `Z:${file.replaceAll("/", "\\")}`;
    const pattern = windowsPath.replace(name, "*.SGF");
    assert.equal(JSON.parse(tengen(home, ["sgf", "info", "--json", pattern]).stdout).black, "秀策");

    for (const path of [name, windowsPath]) {
      const { status, stderr } = tengen(folder, ["sgf", "convert", path, "-o", path]);
      assert.equal(status, 0, stderr);
    }
    const converted = readFileSync(file, "utf8");
    const [{ data, children }] = sgf.parse(converted);
    assert.deepEqual([data.KM, data.PB, children[0].data.B], [["7.5"], ["秀策"], ["ee"]]);

    assert.equal(tengen(folder, ["sgf", "convert", name, "missing.sgf", "-o", name]).status, 1);
    assert.equal(readFileSync(file, "utf8"), converted);
    assert.deepEqual(readdirSync(folder), [name]);
  });
});
