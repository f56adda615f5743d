// The page draws what the server tells it and holds no rules. Start at shell/App.tsx, which routes to the areas.
import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";

render(<App />, document.body);
