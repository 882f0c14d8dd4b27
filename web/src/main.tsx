import "./styles/index.css";

import { render } from "preact";

import { App } from "./app/App";
import { acceptPuzzles } from "./app/intake";
import { engine } from "./engine/use-job";

engine.start();
acceptPuzzles();
document.body.replaceChildren();
render(<App />, document.body);
