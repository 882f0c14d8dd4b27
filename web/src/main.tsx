import "./styles/index.css";

import { render } from "preact";

import { App } from "./app/App";
import { dropStrayClicks } from "./app/double-click";
import { acceptPuzzles } from "./app/intake";
import { workOffline } from "./app/offline";
import { warmUpAfter } from "./engine/ahead";
import { engine } from "./engine/use-job";

const engineLoaded = engine.run("catalogue", null);
workOffline(engineLoaded);
warmUpAfter(engineLoaded);
acceptPuzzles();
dropStrayClicks();
document.body.replaceChildren();
render(<App />, document.body);
