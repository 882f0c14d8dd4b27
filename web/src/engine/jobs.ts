/** Everything that the page asks of the engine. Each function runs in the worker, and returns plain data. */

export { doubtClues } from "./clues";
export { drawPosition, judgeChain, offers, post, rating } from "./expertise";
export { catalogue, course, judge, quiz, stages } from "./learning";
export { beginAtLink } from "./linked-step";
export { check, remedies } from "./mistakes";
export { drawLine } from "./nets";
export { read } from "./opening";
export { countSolutions, generate, level, techniquesToGenerate } from "./puzzles";
export { hint, show, symmetries, symmetrySample } from "./reasoning";
export { redrawStep } from "./route";
export { scan } from "./scanning";
export { begin, finish } from "./solving";
export { stock } from "./stock";
export { warmUp } from "./warm-up";
