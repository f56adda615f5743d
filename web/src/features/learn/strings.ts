// The words around the lessons. A lesson's own text comes from the server.
import * as notes from "./noteStrings";
import * as rules from "./ruleStrings";

export const en = {
  ...notes.en,
  ...rules.en,

  "learn.title": "Learn Go",
  "learn.all": "All lessons",
  "learn.rulesLink": "The rules",
  "learn.basics": "The basics",
  "learn.basics.about": "Everything you need for a first game. Open any lesson you like.",
  "learn.next": "Next steps",
  "learn.next.about": "For when you have a few games behind you, in any order.",
  "learn.key.path": "on the path",
  "learn.key.practice": "extra practice",
  "learn.done": "{count} of {total} done",
  "learn.nextLesson": "Next lesson",

  "learn.continue.fresh": "New to Go? A path of {total} short steps takes you to your first game.",
  "learn.continue.start": "Start learning",
  "learn.continue.button": "Continue learning",
  "learn.continue.rejoin": "Follow the path",
  "learn.continue.onPath": "{title}: step {number} of {total} on the path",
  "learn.continue.inLesson": "{title}: step {number} of {total}",
  "learn.continue.finished": "You have done every lesson. Well done!",
  "learn.continue.puzzles": "Solve puzzles",

  "learn.step.number": "{number} of {total}",
  "learn.step.previous": "Previous step",
  "learn.step.skip": "Skip this step",

  "learn.game.later": "Later",
  "learn.game.atari": "Play Atari Go",
  "learn.game.coached": "Play your first game",
  "learn.game.handicap": "Play with two stones",

  "learn.task.show": "Show me",
  "learn.task.again": "Again",
  "learn.task.myTurn": "Let me try",
  "learn.task.choices": "Answers",
  "learn.task.more": "Good so far. White has answered, and it is your turn again.",
  "learn.task.hintHere": "Try the one with the blue ring.",
  "learn.task.hintPass": "There is nothing left to gain, so pass.",

  "learn.choice.yes": "Yes",
  "learn.choice.no": "No",
  "learn.choice.black": "Black",
  "learn.choice.white": "White",
  "learn.choice.alive": "Alive",
  "learn.choice.dead": "Dead",
  "learn.choice.seki": "Seki",
  "learn.choice.unsettled": "It depends",
} as const;
