// Sabaki's own GTP client drives the real binary, as the Sabaki program does.
import assert from "node:assert/strict";
import { test } from "node:test";
import gtp from "@sabaki/gtp";
import { tengen } from "../harness.js";

function attach(t, ...flags) {
  const controller = new gtp.Controller(tengen(), ["gtp", "--threads", "1", "--seed", "1", ...flags]);
  controller.on("stderr", ({ content }) => assert.fail(`unexpected on standard error: ${content}`));
  controller.start();
  t.after(() => controller.stop());
  const send = async (line, onLine) => {
    const response = await controller.sendCommand(gtp.Command.fromString(line), onLine);
    assert.ok(!response.error, `${line}: ${response.content}`);
    return response.content;
  };
  return { controller, send };
}

test("a game is played to its count", async (t) => {
  const { send } = attach(t, "--level", "3");
  assert.equal(await send("protocol_version"), "2");
  for (const line of ["komi 7.5", "boardsize 7", "clear_board"]) await send(line);
  const moves = [];
  while (moves.at(-1) !== "pass" || moves.at(-2) !== "pass") {
    assert.ok(moves.length < 200, "the game does not end");
    const reply = await send(`kata-genmove_analyze ${"BW"[moves.length % 2]} 50`);
    moves.push(reply.match(/\nplay (\w+)$/)[1]);
  }
  assert.match(await send("final_score"), /^[BW]\+\d+\.5$/);
});

test("Sabaki's way of keeping an engine in step works", async (t) => {
  const { controller, send } = attach(t);
  const tracker = new gtp.ControllerStateTracker(controller);
  const history = ["set_free_handicap C3 G5", "play W E4", "play W D4", "play B pass"].map(
    gtp.Command.fromString,
  );
  await tracker.sync({ komi: 0, boardsize: [9, 7], history });
  await tracker.sync({ komi: 0, boardsize: [9, 7], history: history.slice(0, 2) });
  assert.match(await send("printsgf"), /SZ\[9:7\].*KM\[0\]HA\[2\]AB\[gc\]\[ce\]PL\[W\];W\[ed\]\)$/);
});

for (const command of ["kata-analyze", "lz-analyze"]) {
  test(`${command} streams until the next command`, async (t) => {
    const { send } = attach(t);
    await send("boardsize 9");
    const reports = [];
    let interruption;
    await send(`${command} B 5`, ({ line }) => {
      if (line.startsWith("info ")) reports.push(line);
      if (reports.length >= 3) interruption ??= send("protocol_version");
    });
    assert.equal(await interruption, "2");
    for (const info of reports
      .at(-1)
      .split(/\s*info\s+/)
      .slice(1)) {
      const [, move, winrate, firstOfLine] = info.match(
        /^move (\w+) visits \d+ .*winrate ([\d.]+) .* pv (\w+)( \w+)*$/,
      );
      assert.equal(firstOfLine, move);
      assert.ok(
        command === "kata-analyze" ? winrate.includes(".") && winrate <= 1 : /^\d{1,5}$/.test(winrate),
        info,
      );
    }
  });
}
