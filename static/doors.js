// The games' doors, in the order of the home page. The build writes their pages from this list, so
// nothing that it imports may need a browser.
import { buttonsAndScissors } from "./buttons/doors.js";
import { filler, floodIt, graphs, kami } from "./flood/doors.js";
import { flowFree, zigZag } from "./numberlink/doors.js";

export const doors = [flowFree, floodIt, kami, filler, buttonsAndScissors, zigZag, graphs];
