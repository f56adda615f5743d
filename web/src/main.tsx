// The page draws what the server tells it and holds no rules. Start at shell/App.tsx, which routes to the features.
//
// A folder imports only from those below it, and no feature from another; biome.json holds that.
//
//   shell      the frame around every screen, and which screen an address shows
//   features   a folder for each screen
//   common     what several screens show or do about games, tasks and sharing
//   board      draws stones and marks
//   ui         controls, messages and the address; knows nothing of Go
//   api        talks to the server
//   strings    all the text
//   storage    what this browser remembers
//
// The folder report is a second, small program: the replays of a tournament's report, drawn with board.
import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";

render(<App />, document.body);
