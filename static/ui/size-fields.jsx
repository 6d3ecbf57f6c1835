// The rows and columns of a board that may have so many cells.
import { NumberField } from "./controls.jsx";

/**
 * @param {{ rows: number, cols: number, cells: number,
 *   onChange: (change: { rows?: number, cols?: number }) => void }} props
 */
export function SizeFields({ rows, cols, cells, onChange }) {
  /**
   * @param {number} other
   * @param {string} lines
   */
  const limits = (other, lines) => ({
    max: Math.max(Math.floor(cells / other), 1),
    limit: `this board may have ${cells.toLocaleString("en")} cells, and it has ${other} ${lines}`,
  });
  return (
    <>
      <NumberField
        label="Rows"
        value={rows}
        {...limits(cols, "columns")}
        onChange={(rows) => onChange({ rows })}
      />
      <NumberField
        label="Columns"
        value={cols}
        {...limits(rows, "rows")}
        onChange={(cols) => onChange({ cols })}
      />
    </>
  );
}
