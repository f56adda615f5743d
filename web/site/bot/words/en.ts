import type { Color } from "../../../src/api/types";

export const en = {
  title: "Write a bot",
  task: "Write this function, which returns the next move in Atari Go as x, y. Both run from 0 to 6, from the top left. The first to capture a stone wins, and nobody may pass.",
  rules: "The rules",
  steps: [
    [
      "Any free point",
      "Always return a point that is in neither black nor white. The starter does that already: press Check.",
    ],
    [
      "Capture",
      "Write a function that finds a stone's group, by spreading to its neighbours of the same colour, and the free points beside that group. If an opposing group has only one, play there.",
    ],
    ["Escape", "If you cannot capture, and a group of yours has one liberty left, play there."],
    [
      "Stay safe",
      "Try each free point on a copy of your stones, and pass over those that leave any group of yours with fewer than two liberties.",
    ],
    [
      "Look ahead",
      "For each safe move, try every reply. If none of them is safe for the opponent, that move wins. A function that calls itself can look further still.",
    ],
  ],
  passed: "passed",
  allPassed: "Every step is passed. Now make it hard to beat.",
  credit: "The exercise is Silvio Peroni's (University of Bologna, CC0).",

  code: "Your bot's code. Escape, and then Tab, leaves it.",
  fileName: "File name",
  save: "Save to hand in",
  open: "Open",
  again: "Start again",
  replaceTitle: "Replace your code?",
  replaceText: "Save it first, if you want to keep it.",
  replace: "Replace",
  badFile: "Choose a .py file of up to 1 MB.",

  run: "Run",
  check: "Check",
  play: "Play",
  stop: "Stop",
  output: "Output",
  loading: "Loading Python",
  stopped: "Stopped.",
  tooLong: (seconds: number) => `It was stopped after ${seconds} seconds. Look for a loop that never ends.`,
  ended: "Python ended.",
  silent: "It ran, and printed nothing.",
  yourMove: (color: Color): string => `You are ${color}. It is your move.`,
  notLoaded: "Python could not be downloaded. Check the connection, load the page again, and try once more.",
  notStarted: "Python did not start in this browser:",
};
