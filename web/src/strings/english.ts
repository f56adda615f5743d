// The English of every area, as one table.
// The command line says these too.
import causes from "../../../internal/learn/cause/words.en.json";
import habitTitles from "../../../internal/learn/habit/titles.en.json";
import summary from "../../../internal/learn/review/summary.en.json";
import * as backup from "./en/backup";
import * as board from "./en/board";
import * as classes from "./en/class";
import * as clocks from "./en/clocks";
import * as guess from "./en/guess";
import * as habits from "./en/habits";
import * as home from "./en/home";
import * as learn from "./en/learn";
import * as library from "./en/library";
import * as notes from "./en/notes";
import * as play from "./en/play";
import * as progress from "./en/progress";
import * as puzzles from "./en/puzzles";
import * as review from "./en/review";
import * as rules from "./en/rules";
import * as sets from "./en/sets";
import * as shell from "./en/shell";
import * as study from "./en/study";
import * as together from "./en/together";

export const en = {
  ...shell.en,
  ...backup.en,
  ...board.en,
  ...home.en,
  ...guess.en,
  ...habits.en,
  ...habitTitles,
  ...library.en,
  ...play.en,
  ...classes.en,
  ...clocks.en,
  ...learn.en,
  ...notes.en,
  ...rules.en,
  ...study.en,
  ...review.en,
  ...causes,
  ...progress.en,
  ...summary,
  ...puzzles.en,
  ...sets.en,
  ...together.en,
};
