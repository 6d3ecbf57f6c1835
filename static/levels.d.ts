// The build writes levels.js, from levels/. It is fetched when a shipped pack is first wanted.
export const levels: Record<string, import("./types.js").PuzzleDocument[]>;
