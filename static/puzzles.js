// The puzzles, as the page plays them. A new one adds its line here, and its door to doors.js.
import { buttons } from "./buttons/index.js";
import { floodGraph } from "./flood/graph/index.js";
import { flood } from "./flood/index.js";
import { numberlink } from "./numberlink/index.js";

export const all = [flood, numberlink, buttons, floodGraph];
