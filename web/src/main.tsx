import "./styles/index.css";

import { render } from "preact";

import { App } from "./app/App";
import { dropStrayClicks } from "./app/double-click";
import { acceptPuzzles } from "./app/intake";
import { workOffline } from "./app/offline";
import { engine } from "./engine/use-job";

workOffline(engine.run("catalogue", null));
acceptPuzzles();
dropStrayClicks();
document.body.replaceChildren();
render(<App />, document.body);
