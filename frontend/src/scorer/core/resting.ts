const DOUBLE_TAP = 500;
let resting: number | undefined;

/** Take no tap for a moment: the second of two quick ones would land on whatever has appeared. */
export function rest(): void {
  document.body.classList.add("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.remove("resting"), DOUBLE_TAP);
}
