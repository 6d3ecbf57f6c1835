// The puzzles, in the order of their tabs. A new one adds its line here.
import { flood } from "./flood/index.js";
import { numberlink } from "./numberlink/index.js";

export const puzzles = [flood, numberlink];
