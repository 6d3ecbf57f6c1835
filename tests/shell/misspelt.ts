// Checked by tsc and never run. If a type lets any field through, its line here has no error, and
// tsc fails for that.
import type * as buttons from "../../static/buttons/types.js";
import type { DuelTypes } from "../../static/flood/duel/types.js";
import type { FreeTypes } from "../../static/flood/free/types.js";
import type * as flood from "../../static/flood/types.js";
import type * as numberlink from "../../static/numberlink/types.js";
import type { Types } from "../../static/types.js";

/** The fields that an answer, a position, a scene or a document of these types may have. */
type Fields<T extends Types> =
  keyof T["answer"] | keyof T["position"] | keyof T["scene"] | keyof T["document"];

// @ts-expect-error
"statsu" satisfies Fields<Types>;
// @ts-expect-error
"max_cut" satisfies Fields<buttons.Types>;
// @ts-expect-error
"transpose" satisfies Fields<flood.Types<flood.GridDocument>>;
// @ts-expect-error
"egdes" satisfies Fields<flood.Types<flood.GraphDocument>>;
// @ts-expect-error
"gaem" satisfies Fields<FreeTypes>;
// @ts-expect-error
"winer" satisfies Fields<DuelTypes>;
// @ts-expect-error
"piars" satisfies Fields<numberlink.Types>;

// Spelt rightly, they pass.
"max_cuts" satisfies Fields<buttons.Types>;
"edges" satisfies Fields<flood.Types<flood.GraphDocument>>;
"winner" satisfies Fields<DuelTypes>;
"pairs" satisfies Fields<numberlink.Types>;
